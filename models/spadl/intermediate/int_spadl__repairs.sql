{{ config(meta={'partition_by': 'match_id'}) }}

{% set slack_seconds = 30 %}

with

restart_types as (

    select * from {{ ref('action_types') }}
    where restart_kind is not null

),

listed as not materialized (

    select * from {{ ref('input_events') }}
    where period_id between 1 and 4

),

events as (

    select * from listed
    where type_name != 'non_action'

),

steps_back as (

    select
        match_id,
        file,
        period_id,
        time_seconds < coalesce(lag(time_seconds) over in_list - {{ slack_seconds }}, 0) as is_back

    from listed
    window in_list as (partition by match_id, file, period_id order by file_position)

),

-- A list that often steps back was sorted some other way, and says nothing about time.
doubtful_periods as (

    select
        match_id,
        file,
        period_id

    from steps_back
    group by all
    having count_if(is_back) between 1 and greatest(0.02 * count(*), 1)

),

neighbours as (

    select
        listed.match_id,
        listed.file,
        listed.file_position,
        listed.time_seconds,
        median(listed.time_seconds) over (in_list rows between 3 preceding and 1 preceding)
            as earlier,
        median(listed.time_seconds) over (in_list rows between 1 following and 3 following)
            as later,
        median(listed.time_seconds) over (
            in_list rows between 3 preceding and 3 following exclude current row
        ) as around

    from listed
    semi join doubtful_periods as doubtful
        on listed.match_id = doubtful.match_id
            and listed.file = doubtful.file
            and listed.period_id = doubtful.period_id
    where listed.time_seconds is not null
    window in_list as (
        partition by listed.match_id, listed.file, listed.period_id order by listed.file_position
    )

),

-- Only neighbours on both sides that agree can overrule a time. The last in the list has none after
-- it, and may have been added later with its true time.
retimed as (

    select
        match_id,
        file,
        file_position,
        if(earlier is null, 0, around) as repaired_seconds

    from neighbours
    where repaired_seconds >= 0 and (time_seconds < 0 or (
            later - coalesce(earlier, 0) between 0 and 300
            and time_seconds not between
            coalesce(earlier, 0) - {{ slack_seconds }} and later + {{ slack_seconds }}
        ))

),

touches as not materialized (

    select * from listed
    where type_name != 'non_action' or contact != 'pressure'

),

set_pieces as (

    select
        events.match_id,
        events.file,
        events.file_position,
        events.period_id,
        events.time_seconds,
        events.team_id,
        events.file_position + unnest([1, 2, 3, 4]) as later_position

    from events
    semi join restart_types on events.type_name = restart_types.type_name
    where events.result_name = 'success' and not events.is_goal

),

-- Providers call a corner accurate that a defender heads away. A team-mate must get to it before
-- an opponent plays it, or play stops.
unreceived as (

    select
        set_pieces.match_id,
        set_pieces.file,
        set_pieces.file_position,
        true as is_unreceived

    from set_pieces
    inner join touches
        on set_pieces.match_id = touches.match_id
            and set_pieces.file = touches.file
            and set_pieces.later_position = touches.file_position
            and set_pieces.period_id = touches.period_id
    left join restart_types on touches.type_name = restart_types.type_name
    group by all
    having arg_min(
            case
                when restart_types.type_name is not null then true
                when touches.time_seconds > set_pieces.time_seconds + 15 then false
                when touches.team_id = set_pieces.team_id then false
                when touches.type_name in ('foul', 'tackle') then false
                when touches.type_name != 'non_action' then true
            end,
            touches.file_position
        )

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
        not events.is_goal and events.result_name is distinct from 'owngoal'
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
    union all by name
    select * from retimed
    union all by name
    select * from unreceived

)

select
    match_id,
    file,
    file_position,
    coalesce(bool_or(is_dead_ball), false) as is_dead_ball,
    coalesce(bool_or(is_start_mirrored), false) as is_start_mirrored,
    coalesce(bool_or(is_end_mirrored), false) as is_end_mirrored,
    coalesce(bool_or(is_unreceived), false) as is_unreceived,
    min(repaired_seconds) as repaired_seconds
from repairs
group by all
