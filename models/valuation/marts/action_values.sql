{{ config(meta={'partition_by': 'match_id'}) }}

with

-- vaep_value = (p_scores - p_scores_before) - (p_concedes - p_concedes_before)
-- It is written out, with the state before, in macros/sql/vaep.sql, which the GAM shares.
valued as (

    {{ value_states(ref('int_valuation__states'), ref('restart_values')) }}

)

select
    match_id,
    action_id,
    scores,
    concedes,
    is_goal_action,
    p_scores,
    p_concedes,
    offensive_value,
    defensive_value,
    vaep_value,
    {{ decision_chance('p_scores') }} as decision_p_scores,
    {{ decision_chance('p_concedes') }} as decision_p_concedes,
    {{ decision_value() }} as decision_value
from valued
