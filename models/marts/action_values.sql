with

valued as (

    {{ value_states(ref('int_states_valued'), ref('restart_values')) }}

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
