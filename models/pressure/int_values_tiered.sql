with

actions as (

    select * from {{ ref('spadl_actions') }}

),

action_values as (

    select * from {{ ref('action_values') }}

),

pressures as (

    select * from {{ ref('action_pressure') }}

),

matches as (

    select * from {{ ref('spadl_matches') }}

),

by_both_tiers as (

    select
        actions.match_id,
        actions.team_id,
        actions.player_id,
        actions.type_name,
        {% for method in pressure_methods() %}
            pressures.{{ method }}_tier as {{ method }},
        {% endfor %}
        count(*) as actions,
        {{ exact_sum('action_values.vaep_value') }} as vaep_value,
        {{ exact_sum('action_values.decision_value') }} as decision_value

    from actions
    inner join action_values
        on actions.match_id = action_values.match_id and actions.action_id = action_values.action_id
    inner join pressures
        on actions.match_id = pressures.match_id and actions.action_id = pressures.action_id
    group by all

),

by_method as (

    select
        match_id,
        team_id,
        player_id,
        type_name,
        pressure_method,
        tier,
        sum(actions)::integer as actions,
        {{ exact_sum('vaep_value') }} as vaep_value,
        {{ exact_sum('decision_value') }} as decision_value

    from by_both_tiers
    unpivot (tier for pressure_method in ({{ pressure_methods() | join(', ') }}))
    group by all

)

select
    matches.competition_id,
    matches.season_id,
    by_method.*
from by_method
inner join matches on by_method.match_id = matches.match_id
