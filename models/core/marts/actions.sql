{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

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
    actions.restart_kind
from actions
left join matches on actions.match_id = matches.match_id
left join appearances
    on actions.match_id = appearances.match_id and actions.player_id = appearances.player_id
