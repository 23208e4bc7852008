with

simulations as (

    select * from {{ ref('int_season__simulations') }}

),

seasons as (

    select * from {{ ref('int_season__formats') }}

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
    coalesce(list_sum(list_slice(simulations.position_counts, 0 + 1, 1)), 0)
    / seasons_counted as p_champion,
    coalesce(list_sum(list_slice(simulations.position_counts, 0 + 1, bands.last_champions_league)), 0)
    / seasons_counted as p_champions_league,
    coalesce(list_sum(list_slice(simulations.position_counts, bands.last_champions_league + 1, bands.last_europa_league)), 0)
    / seasons_counted as p_europa_league,
    coalesce(list_sum(list_slice(simulations.position_counts, bands.last_safe + 1, bands.last_unrelegated)), 0)
    / seasons_counted as p_relegation_playoff,
    coalesce(list_sum(list_slice(simulations.position_counts, bands.last_unrelegated + 1, bands.teams)), 0)
    / seasons_counted as p_relegated,
from simulations
inner join bands
    on simulations.competition_id = bands.competition_id
        and simulations.season_id = bands.season_id
