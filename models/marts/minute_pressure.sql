with

actions as (

    select * from {{ ref('spadl_actions') }}

),

pressures as (

    select * from {{ ref('int_actions_pressured') }}

)

select
    actions.match_id,
    actions.team_id,
    actions.period_id,
    floor(actions.time_seconds / 60)::integer as period_minute,
    {% for method in pressure_methods() %}
        {{ exact_avg('pressures.' ~ method ~ '_pressure') }} as {{ method }}_pressure,
    {% endfor %}
from actions
inner join pressures
    on actions.match_id = pressures.match_id
        and actions.action_id = pressures.action_id
group by all
