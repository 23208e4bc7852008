with

actions as (

    select * from {{ ref('spadl_actions') }}

),

action_values as (

    select * from {{ ref('action_values') }}

),

totals as (

    select
        actions.match_id,
        actions.team_id,
        actions.player_id,
        actions.type_name,
        count(*) as actions,
        {% for value in ['offensive_value', 'defensive_value', 'vaep_value', 'decision_value'] %}
            {{ exact_sum('action_values.' ~ value) }} as {{ value }},
        {% endfor %}

    from actions
    inner join action_values
        on actions.match_id = action_values.match_id and actions.action_id = action_values.action_id
    group by all

)

select * from totals
