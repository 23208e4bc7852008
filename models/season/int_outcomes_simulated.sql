with

simulations as (

    select * from {{ ref('season_simulations') }}

),

seasons as (

    select * from {{ ref('int_seasons_assessed') }}

),

-- The last place of each band. In a small league, the bands at either end come first.
bands as (

    select
        competition_id,
        season_id,
        teams,
        greatest(teams - relegation_places, 1) as last_unrelegated,
        greatest(last_unrelegated - relegation_playoff_places, 1) as last_safe,
        least(champions_league_places, last_safe) as last_champions_league,
        least(champions_league_places + europa_league_places, last_safe) as last_europa_league

    from seasons

)

select
    simulations.*,
    nullif(list_sum(simulations.position_counts), 0) as seasons_counted,
    {% for outcome, after, last in [
        ('champion', '0', '1'),
        ('champions_league', '0', 'bands.last_champions_league'),
        ('europa_league', 'bands.last_champions_league', 'bands.last_europa_league'),
        ('relegation_playoff', 'bands.last_safe', 'bands.last_unrelegated'),
        ('relegated', 'bands.last_unrelegated', 'bands.teams'),
    ] %}
        coalesce(list_sum(list_slice(simulations.position_counts, {{ after }} + 1, {{ last }})), 0)
        / seasons_counted as p_{{ outcome }},
    {% endfor %}
from simulations
inner join bands
    on simulations.competition_id = bands.competition_id
        and simulations.season_id = bands.season_id
