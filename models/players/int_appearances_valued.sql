with

appearances as (

    select * from {{ ref('spadl_appearances') }}

),

totals as (

    select * from {{ ref('int_players_valued_by_match') }}

),

players as (

    select * from {{ ref('players') }}

)

select
    appearances.match_id,
    appearances.player_id,
    appearances.team_id,
    players.position,
    appearances.minutes,
    coalesce(sum(totals.actions), 0)::integer as actions,
    coalesce(sum(totals.goals), 0)::integer as goals,
    coalesce({{ exact_sum('totals.xg') }}, 0) as xg,
    {% for value in ['vaep', 'offensive', 'defensive', 'decision', 'xt', 'completed_xt'] %}
        coalesce({{ exact_sum('totals.' ~ value ~ '_value') }}, 0) as {{ value }}_value,
    {% endfor %}
    {% for family in ['passing', 'carrying', 'shooting', 'set_piece', 'defending', 'keeping'] %}
        {{ exact_sum("if(totals.family = '" ~ family ~ "', totals.vaep_value, 0)") }}
            as {{ family }}_value,
    {% endfor %}
    -- What his shots turned out to be worth, less what they were worth as he struck them.
    {{ exact_sum("if(totals.family = 'shooting', totals.vaep_value - totals.decision_value, 0)") }}
        as finishing_value
from appearances
inner join players on appearances.player_id = players.player_id
left join totals
    on appearances.match_id = totals.match_id and appearances.player_id = totals.player_id
group by all
