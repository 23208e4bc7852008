{{ config(meta={'partition_by': 'match_id'}) }}

with

probabilities as (

    select * from {{ ref('int_valuation__shot_probabilities') }}

),

actions as (

    select * from {{ ref('actions') }}

)

select
    actions.match_id,
    actions.action_id,
    actions.period_id,
    actions.time_seconds,
    actions.team_id,
    actions.team_name,
    actions.player_id,
    actions.player_name,
    actions.type_name,
    actions.bodypart_name,
    actions.start_x,
    actions.start_y,
    probabilities.is_penalty,
    probabilities.xg,
    probabilities.is_goal
from actions
inner join probabilities
    on actions.match_id = probabilities.match_id
        and actions.action_id = probabilities.action_id
