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
    {{ share_of_places(0, 1) }} as p_champion,
    {{ share_of_places(0, 'bands.last_champions_league') }} as p_champions_league,
    {{ share_of_places('bands.last_champions_league', 'bands.last_europa_league') }}
        as p_europa_league,
    {{ share_of_places('bands.last_safe', 'bands.last_unrelegated') }} as p_relegation_playoff,
    {{ share_of_places('bands.last_unrelegated', 'bands.teams') }} as p_relegated
from simulations
inner join bands
    on simulations.competition_id = bands.competition_id
        and simulations.season_id = bands.season_id
