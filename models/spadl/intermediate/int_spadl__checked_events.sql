{# Some feeds place an own goal as the side that gains it would see it. #}
{% set is_start_mirrored = "repairs.is_start_mirrored"
    ~ " or (events.result_name = 'owngoal' and events.start_x > 75)" %}
{# A whistle belongs to no team, and a deleted event to no period. #}
{% set is_mere_note = "events.type_name = 'non_action'" %}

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
        coalesce(repairs.repaired_seconds, events.time_seconds) as time_seconds,
        case
            when repairs.is_dead_ball then 'non_action'
            when events.result_name = 'owngoal' then 'bad_touch'
            else events.type_name
        end as type_name,
        if(repairs.is_unreceived, 'fail', events.result_name) as result_name,
        if({{ is_start_mirrored }}, 105 - events.start_x, events.start_x) as start_x,
        if({{ is_start_mirrored }}, 68 - events.start_y, events.start_y) as start_y,
        if(repairs.is_end_mirrored, 105 - events.end_x, events.end_x) as end_x,
        if(repairs.is_end_mirrored, 68 - events.end_y, events.end_y) as end_y,
        events.is_implied is true as is_implied
    ),
    case
        when matches.match_id is null then 'their match does not have two teams'
        when {{ is_mere_note }} and (events.team_id is null or events.period_id = 0) then null
        when (events.team_id in (matches.home_team_id, matches.away_team_id)) is not true
            then 'their team is not one of the two playing'
        when
            (events.period_id between 1 and 5) is not true
            then 'their period is missing or unknown'
        when (coalesce(repairs.repaired_seconds, events.time_seconds) between 0 and 7200)
            is not true then 'their time is missing, or outside 0 to 120 minutes'
    end as defect
from events
left join matches on events.match_id = matches.match_id
left join repairs
    on events.match_id = repairs.match_id
        and events.file_position = repairs.file_position
        and events.file = repairs.file
