{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

action_values as (

    select * from {{ ref('action_values') }}

),

xt_values as (

    select * from {{ ref('xt_values') }}

),

shots as (

    select * from {{ ref('int_valuation__shot_probabilities') }}

),

action_types as (

    select * from {{ ref('action_types') }}

),

totals as (

    select
        actions.match_id,
        actions.team_id,
        actions.player_id,
        actions.type_name,
        if(actions.result_name = 'owngoal', 'defending', action_types.family) as family,
        count(*) as actions,
        count_if(actions.is_goal) as goals,
        {{ exact_sum('coalesce(shots.xg, 0)') }} as xg,
        {{ exact_sum('coalesce(xt_values.xt_value, 0)') }} as xt_value,
        {{ exact_sum('if(xt_values.is_completed, xt_values.xt_value, 0)') }} as completed_xt_value,
        {% for value in ['offensive_value', 'defensive_value', 'vaep_value', 'decision_value'] %}
            {{ exact_sum('action_values.' ~ value) }} as {{ value }},
        {% endfor %}

    from actions
    inner join action_values
        on actions.match_id = action_values.match_id and actions.action_id = action_values.action_id
    inner join action_types on actions.type_name = action_types.type_name
    left join xt_values
        on actions.match_id = xt_values.match_id and actions.action_id = xt_values.action_id
    left join shots on actions.match_id = shots.match_id and actions.action_id = shots.action_id
    group by all

)

select * from totals
