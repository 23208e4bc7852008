with

tiered as (

    select * from {{ ref('int_pressure__tier_totals') }}

),

seasons as (

    select * from {{ ref('seasons') }}

)

select
    tiered.competition_id,
    tiered.season_id,
    seasons.competition_name,
    seasons.season_name,
    tiered.pressure_method,
    tiered.tier,
    tiered.type_name,
    sum(tiered.actions)::integer as actions,
    {{ exact_sum('tiered.vaep_value') }} / sum(tiered.actions) as mean_vaep_value,
    {{ exact_sum('tiered.decision_value') }} / sum(tiered.actions) as mean_decision_value
from tiered
inner join seasons
    on tiered.competition_id = seasons.competition_id and tiered.season_id = seasons.season_id
group by all
