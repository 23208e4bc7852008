with

tiered as (

    select * from {{ ref('int_study__values') }}

)

select
    tiered.pressure_method,
    kind.name as type_name,
    tiered.tier,
    sum(tiered.actions)::integer as actions,
    {{ exact_sum('tiered.vaep_value') }} / sum(tiered.actions) as mean_vaep_value,
    {{ exact_sum('tiered.decision_value') }} / sum(tiered.actions) as mean_decision_value
from tiered
inner join unnest(['all', 'shot', 'take_on']) as kind (name)
    on kind.name in ('all', tiered.type_name)
group by all
