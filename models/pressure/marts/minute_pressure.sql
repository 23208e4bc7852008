{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

pressures as (

    select * from {{ ref('int_pressure__actions') }}

)

select
    actions.match_id,
    actions.team_id,
    actions.period_id,
    floor(actions.time_seconds / 60)::integer as period_minute,
    {{ exact_avg('pressures.tightness_pressure') }} as tightness_pressure,
    {{ exact_avg('pressures.leverage_pressure') }} as leverage_pressure
from actions
inner join pressures
    on actions.match_id = pressures.match_id
        and actions.action_id = pressures.action_id
group by all
