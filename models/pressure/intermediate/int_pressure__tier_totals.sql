{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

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

    select * from {{ ref('int_players__appearances') }}

),

by_both_tiers as (

    select
        actions.match_id,
        actions.team_id,
        actions.player_id,
        actions.type_name,
        pressures.tightness_tier as tightness,
        pressures.leverage_tier as leverage,
        count(*) as actions,
        {{ exact_sum('action_values.vaep_value') }} as vaep_value,
        {{ exact_sum('action_values.vaep_value ** 2') }} as vaep_square,
        {{ exact_sum('action_values.decision_value') }} as decision_value,
        {{ exact_sum('action_values.decision_value ** 2') }} as decision_square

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
    unpivot (tier for pressure_method in (tightness, leverage))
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
