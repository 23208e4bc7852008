with

profiles as (

    select * from {{ ref('int_players_profiled') }}

),

seasons as (

    select * from {{ ref('int_players_by_season') }}

),

clusters as (

    select * from {{ ref('profile_clusters') }}

)

select
    seasons.*,
    profiles.* exclude (
        profiles.player_id, profiles.competition_id, profiles.season_id, profiles.has_enough_data
    ),
    clusters.cluster_name
from profiles
inner join seasons
    on profiles.player_id = seasons.player_id
        and profiles.competition_id = seasons.competition_id
        and profiles.season_id = seasons.season_id
left join clusters
    on profiles.player_id = clusters.player_id
        and profiles.competition_id = clusters.competition_id
        and profiles.season_id = clusters.season_id
        and profiles.pressure_method = clusters.pressure_method
