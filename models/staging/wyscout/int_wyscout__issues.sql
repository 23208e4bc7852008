with

repeated as (

    select * from {{ ref('int_wyscout__events_repeated') }}

),

recovered_goals as (

    select * from {{ ref('int_wyscout__goals_recovered') }}

),

issues as (

    select
        file,
        match_id,
        'info' as severity,
        'repeated_events' as kind,
        format('{} events were supplied more than once, and count once.', count(*)) as message

    from repeated
    group by file, match_id

    union all

    select
        file,
        match_id,
        'warning' as severity,
        'goal_recovered' as kind,
        format(
            'Only the beaten keeper''s event records the goal in minute {} of period {}. '
            || 'A scoring shot was put in its place.',
            floor(time_seconds / 60)::integer + 1,
            period_id
        ) as message

    from recovered_goals

)

select * from issues
