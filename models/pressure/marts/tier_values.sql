with

by_type as (

    select * from {{ ref('tier_values_by_type') }}

)

select
    competition_id,
    season_id,
    competition_name,
    season_name,
    pressure_method,
    tier,
    sum(actions)::integer as actions,
    {{ exact_sum('mean_vaep_value * actions') }} / sum(actions) as mean_vaep_value,
    {{ exact_sum('mean_decision_value * actions') }} / sum(actions) as mean_decision_value
from by_type
group by all
