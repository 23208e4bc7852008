{{ config(meta={'partition_by': 'match_id'}) }}

with

valued as (

    {{ value_states(ref('int_explanation__states'), ref('gam_restart_values')) }}

)

select
    match_id,
    action_id,
    follows,
    p_scores,
    p_concedes,
    offensive_value,
    defensive_value,
    vaep_value
from valued
