with

totals as (

    select * from {{ ref('int_players__match_totals') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

seasons as (

    select * from {{ ref('int_players__seasons') }}

),

by_type as (

    select
        totals.player_id,
        matches.competition_id,
        matches.season_id,
        totals.type_name,
        sum(totals.actions)::integer as actions,
        {% for value in ['vaep_value', 'offensive_value', 'defensive_value', 'decision_value'] %}
            {{ exact_sum('totals.' ~ value) }} as {{ value }},
        {% endfor %}

    from totals
    inner join matches on totals.match_id = matches.match_id
    group by all

)

select
    seasons.*,
    by_type.* exclude (by_type.player_id, by_type.competition_id, by_type.season_id),
    by_type.vaep_value * 90 / seasons.minutes as vaep_per_90,
    by_type.decision_value * 90 / seasons.minutes as decision_per_90
from seasons
inner join by_type
    on seasons.player_id = by_type.player_id
        and seasons.competition_id = by_type.competition_id
        and seasons.season_id = by_type.season_id
