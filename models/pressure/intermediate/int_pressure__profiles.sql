with

spells as (

    select * from {{ ref('int_pressure__tier_spells') }}

),

samples as (

    select * from {{ ref('int_players__samples') }}

),

played as (

    select * from {{ ref('int_players__seasons') }}

),

profiles as (

    select
        samples.sample,
        spells.player_id,
        spells.competition_id,
        spells.season_id,
        spells.pressure_method,
        {{ tier_means() }}

    from spells
    inner join samples on spells.match_id = samples.match_id
    group by all

)

select
    profiles.*,
    profiles.sample = 'all' and {{ has_enough_to_cluster() }} as has_enough_data
from profiles
inner join played
    on profiles.player_id = played.player_id
        and profiles.competition_id = played.competition_id
        and profiles.season_id = played.season_id
