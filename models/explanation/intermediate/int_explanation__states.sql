with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

probabilities as (

    select * from {{ ref('int_explanation__probabilities') }}

)

select
    actions.match_id,
    actions.action_id,
    actions.team_id,
    actions.priced_as as restart_kind,
    actions.restart_zone,
    probabilities.p_scores,
    probabilities.p_concedes
from actions
inner join probabilities
    on actions.match_id = probabilities.match_id and actions.action_id = probabilities.action_id
