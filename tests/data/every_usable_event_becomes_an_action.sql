select
    (
        select count(*) + count_if(events.starts_with_interception)
        from {{ ref('int_spadl__events_in_play') }} as events
        where events.type_name != 'non_action'
    ) as expected,
    (
        select count(*) from {{ ref('int_spadl__actions') }} as actions
        where not actions.is_synthetic
    ) as actual
where actual != expected
