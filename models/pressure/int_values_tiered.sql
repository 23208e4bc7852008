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

    select * from {{ ref('matches') }}
    where is_primary

),

appearances as (

    select * from {{ ref('int_appearances_valued') }}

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
        {% for value in ['vaep', 'decision'] %}
            {{ exact_sum('action_values.' ~ value ~ '_value') }} as {{ value }}_value,
            {{ exact_sum('action_values.' ~ value ~ '_value ** 2') }} as {{ value }}_square,
        {% endfor %}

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
        {% for total in ['vaep_value', 'vaep_square', 'decision_value', 'decision_square'] %}
            {{ exact_sum(total) }} as {{ total }},
        {% endfor %}

    from by_both_tiers
    unpivot (tier for pressure_method in ({{ pressure_methods() | join(', ') }}))
    group by all

)

select
    matches.competition_id,
    matches.season_id,
    appearances.position,
    by_method.*
from by_method
inner join matches on by_method.match_id = matches.match_id
left join appearances
    on by_method.match_id = appearances.match_id and by_method.player_id = appearances.player_id
