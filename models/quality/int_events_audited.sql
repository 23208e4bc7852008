with

events as (

    select * from {{ ref('int_events_checked') }}

),

unusable as (

    select
        file,
        match_id,
        'error' as severity,
        'unusable_events' as kind,
        format('{} events were left out: {}.', count(*), defect) as message

    from events
    where defect is not null
    group by file, match_id, defect

),

unknown_types as (

    select
        file,
        match_id,
        'warning' as severity,
        'unknown_event_type' as kind,
        format('{} events have an unknown type ({}).', count(*), provider_type) as message

    from events
    where not is_known_type
    group by file, match_id, provider_type

)

select * from unusable
union all
select * from unknown_types
