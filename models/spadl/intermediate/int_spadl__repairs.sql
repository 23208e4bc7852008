{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    select * from {{ ref('input_events') }}
    where period_id < 5 and type_name != 'non_action'

),

goals as (

    select
        match_id,
        period_id,
        time_seconds,
        file_position,
        team_id,
        result_name = 'owngoal' as is_own_goal

    from events
    where is_goal or is_own_goal

),

-- A touch at that end, just after the ball went in, was made when it was out of play. The
-- scorers' own pass or shot is more likely to be logged late.
dead_balls as (

    select distinct
        events.match_id,
        events.file,
        events.file_position,
        true as is_dead_ball

    from events
    inner join goals
        on events.match_id = goals.match_id
            and events.period_id = goals.period_id
            and (events.time_seconds, events.file_position)
            > (goals.time_seconds, goals.file_position)
            and events.time_seconds < goals.time_seconds + 10
    where
        not events.is_goal and events.result_name != 'owngoal'
        and if(
            (events.team_id = goals.team_id) = goals.is_own_goal,
            coalesce(events.start_x < 30, events.type_name != 'pass'),
            events.start_x > 75 and not regexp_matches(events.type_name, 'pass|cross|shot|corner')
        )

),

-- Nobody takes a corner or shoots from near his own goal. A shot from further up may be
-- a real attempt from range, unless an opponent stood by to block it.
strikes as (

    select * from events
    where
        type_name in ('shot', 'shot_freekick', 'corner_crossed', 'corner_short')
        and result_name != 'owngoal'
        and start_x < if(is_blocked, 35, 25)

),

-- The recorder had the ends mixed up, and so also had them for the move that led there.
mirrored as (

    select
        events.match_id,
        events.file,
        events.file_position,
        bool_or(events.start_x < 35) as is_start_mirrored,
        bool_or(events.end_x < 35) as is_end_mirrored

    from events
    inner join strikes
        on events.match_id = strikes.match_id
            and events.period_id = strikes.period_id
            and events.team_id = strikes.team_id
            and events.time_seconds between strikes.time_seconds - 10 and strikes.time_seconds
    where not regexp_matches(events.type_name, 'keeper|goalkick')
    group by all
    having is_start_mirrored or is_end_mirrored

),

repairs as (

    select * from dead_balls
    union all by name
    select * from mirrored

)

select
    match_id,
    file,
    file_position,
    coalesce(bool_or(is_dead_ball), false) as is_dead_ball,
    coalesce(bool_or(is_start_mirrored), false) as is_start_mirrored,
    coalesce(bool_or(is_end_mirrored), false) as is_end_mirrored
from repairs
group by all
