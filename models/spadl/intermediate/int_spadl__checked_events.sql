with

events as (

    select * from {{ ref('input_events') }}

),

repairs as (

    select * from {{ ref('int_spadl__repairs') }}

),

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

)

select
    events.* replace (
        if(repairs.is_dead_ball, 'non_action', events.type_name) as type_name,
        if(repairs.is_start_mirrored, 105 - events.start_x, events.start_x) as start_x,
        if(repairs.is_start_mirrored, 68 - events.start_y, events.start_y) as start_y,
        if(repairs.is_end_mirrored, 105 - events.end_x, events.end_x) as end_x,
        if(repairs.is_end_mirrored, 68 - events.end_y, events.end_y) as end_y
    ),
    case
        when matches.match_id is null then 'their match does not have two teams'
        when (events.team_id in (matches.home_team_id, matches.away_team_id)) is not true
            then 'their team is not one of the two playing'
        when
            (events.period_id between 1 and 5) is not true
            then 'their period is missing or unknown'
        when (events.time_seconds between 0 and 7200) is not true
            then 'their time is missing, or outside 0 to 120 minutes'
    end as defect
from events
left join matches on events.match_id = matches.match_id
left join repairs
    on events.match_id = repairs.match_id
        and events.file_position = repairs.file_position
        and events.file = repairs.file
