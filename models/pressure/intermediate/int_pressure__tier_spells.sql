{{ config(meta={'partition_by': 'match_id'}) }}

with

tiered as (

    select * from {{ ref('int_pressure__tier_totals') }}

)

select
    competition_id,
    season_id,
    match_id,
    team_id,
    player_id,
    pressure_method,
    tier,
    sum(actions)::integer as actions,
    {{ exact_sum('vaep_value') }} as vaep_value,
    {{ exact_sum('decision_value') }} as decision_value
from tiered
group by all
