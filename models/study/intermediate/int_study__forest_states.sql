with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

states as (

    select * from {{ ref('int_study__states') }}

),

probabilities as (

    select * from {{ ref('int_study__forest_probabilities') }}

)

select
    actions.match_id,
    actions.action_id,
    actions.team_id,
    actions.player_id,
    actions.type_name,
    actions.priced_as as restart_kind,
    actions.restart_zone,
    states.is_test,
    states.scores,
    states.concedes,
    {{ certain_after_a_goal('states', 'scores') }} as p_scores,
    {{ certain_after_a_goal('states', 'concedes') }} as p_concedes,
    probabilities.decision_p_scores,
    probabilities.decision_p_concedes,
    probabilities.negative_share
from actions
inner join states on actions.match_id = states.match_id and actions.action_id = states.action_id
inner join probabilities
    on actions.match_id = probabilities.match_id and actions.action_id = probabilities.action_id
