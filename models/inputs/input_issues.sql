with

repeated as (

    {{ union_providers('int_*__events_repeated', only=['wyscout', 'statsbomb', 'spadl']) }}

),

recovered_goals as (

    {{ union_providers('int_*__goals_recovered', only=['wyscout']) }}

)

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
