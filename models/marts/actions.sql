with

actions as (

    select * from {{ ref('spadl_actions') }}

),

teams as (

    select * from {{ ref('teams') }}

),

players as (

    select * from {{ ref('players') }}

)

select
    actions.match_id,
    actions.action_id,
    actions.original_event_id,
    actions.period_id,
    actions.time_seconds,
    actions.team_id,
    teams.team_name,
    actions.player_id,
    players.player_name,
    actions.type_name,
    actions.result_name,
    actions.bodypart_name,
    actions.start_x,
    actions.start_y,
    actions.end_x,
    actions.end_y,
    actions.is_synthetic,
    actions.restart_kind
from actions
left join teams on actions.team_id = teams.team_id
left join players on actions.player_id = players.player_id
