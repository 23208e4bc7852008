with

tiered as (

    select * from {{ ref('int_study__values') }}

),

played as (

    select * from {{ ref('int_players__seasons') }}

),

profiles as (

    select
        player_id,
        competition_id,
        season_id,
        pressure_method,
        {{ tier_means() }}

    from tiered
    group by all

)

select
    profiles.*,
    {{ has_enough_to_cluster() }} as has_enough_data
from profiles
inner join played
    on profiles.player_id = played.player_id
        and profiles.competition_id = played.competition_id
        and profiles.season_id = played.season_id
