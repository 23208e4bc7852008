with

recovered_goals as (

    select * from {{ ref('int_wyscout__goals_recovered') }}

)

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
