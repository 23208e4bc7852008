with

appearances as (

    select * from {{ ref('int_spadl__appearances') }}

),

totals as (

    select * from {{ ref('int_players__match_totals') }}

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
    coalesce({{ exact_sum('totals.vaep_value') }}, 0) as vaep_value,
    coalesce({{ exact_sum('totals.offensive_value') }}, 0) as offensive_value,
    coalesce({{ exact_sum('totals.defensive_value') }}, 0) as defensive_value,
    coalesce({{ exact_sum('totals.decision_value') }}, 0) as decision_value,
    coalesce({{ exact_sum('totals.xt_value') }}, 0) as xt_value,
    coalesce({{ exact_sum('totals.completed_xt_value') }}, 0) as completed_xt_value,
    {{ exact_sum("if(totals.family = 'passing', totals.vaep_value, 0)") }}
        as passing_value,
    {{ exact_sum("if(totals.family = 'carrying', totals.vaep_value, 0)") }}
        as carrying_value,
    {{ exact_sum("if(totals.family = 'shooting', totals.vaep_value, 0)") }}
        as shooting_value,
    {{ exact_sum("if(totals.family = 'set_piece', totals.vaep_value, 0)") }}
        as set_piece_value,
    {{ exact_sum("if(totals.family = 'defending', totals.vaep_value, 0)") }}
        as defending_value,
    {{ exact_sum("if(totals.family = 'keeping', totals.vaep_value, 0)") }}
        as keeping_value,
    -- What his shots turned out to be worth, less what they were worth as he struck them.
    {{ exact_sum("if(totals.family = 'shooting', totals.vaep_value - totals.decision_value, 0)") }}
        as finishing_value
from appearances
inner join players on appearances.player_id = players.player_id
left join totals
    on appearances.match_id = totals.match_id and appearances.player_id = totals.player_id
group by all
