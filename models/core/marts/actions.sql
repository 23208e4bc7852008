{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

steps as (

    select * from {{ ref('int_spadl__possession_steps') }}

),

touches as (

    select * from {{ ref('int_spadl__touches') }}
    where coalesce(given_receiver_id, inferred_receiver_id) is not null
        or is_under_pressure is not null

),

fouls as (

    select * from {{ ref('int_spadl__fouled_players') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

matches as (

    select * from {{ ref('matches') }}

),

-- Names come by way of the match, so that a debutant leaves other matches' rows alone.
appearances as (

    select * from {{ ref('appearances') }}

)

select
    actions.match_id,
    actions.action_id,
    actions.original_event_id,
    actions.period_id,
    actions.time_seconds,
    actions.team_id,
    if(actions.team_id = matches.home_team_id, matches.home_team_name, matches.away_team_name)
        as team_name,
    actions.player_id,
    appearances.player_name,
    actions.type_name,
    actions.result_name,
    actions.bodypart_name,
    actions.start_x,
    actions.start_y,
    actions.end_x,
    actions.end_y,
    actions.is_synthetic,
    actions.restart_kind,
    {{ match_minute('period_rules.starts_at_minute', 'actions.time_seconds') }} as match_minute,
    steps.possession_id,
    steps.phase,
    steps.is_in_possession,
    coalesce(touches.given_receiver_id, touches.inferred_receiver_id) as receiver_id,
    fouls.fouled_player_id,
    touches.is_under_pressure,
    nullif(actions.pass_kind, 'none') as pass_kind,
    actions.is_lofted,
    actions.is_through_ball,
    actions.is_counter_attack
from actions
left join steps on actions.match_id = steps.match_id and actions.action_id = steps.action_id
left join touches
    on actions.match_id = touches.match_id
        and actions.period_id = touches.period_id
        and actions.event_number = touches.event_number
left join fouls
    on actions.match_id = fouls.match_id
        and actions.period_id = fouls.period_id
        and actions.event_number = fouls.event_number
left join period_rules on actions.period_id = period_rules.period_id
left join matches on actions.match_id = matches.match_id
left join appearances
    on actions.match_id = appearances.match_id and actions.player_id = appearances.player_id
