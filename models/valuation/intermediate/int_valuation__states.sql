{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

probabilities as (

    select * from {{ ref('int_valuation__action_probabilities') }}

),

states as (

    select
        actions.match_id,
        actions.action_id,
        actions.team_id,
        actions.priced_as as restart_kind,
        actions.restart_zone,
        labels.is_goal_action,
        labels.scores,
        labels.concedes,
        {{ certain_after_a_goal('labels', 'scores') }} as p_scores,
        {{ certain_after_a_goal('labels', 'concedes') }} as p_concedes,
        probabilities.decision_p_scores,
        probabilities.decision_p_concedes

    from actions
    inner join labels on actions.match_id = labels.match_id and actions.action_id = labels.action_id
    inner join probabilities
        on actions.match_id = probabilities.match_id and actions.action_id = probabilities.action_id

)

select * from states
