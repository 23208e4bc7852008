with

profiles as (

    select * from {{ ref('int_pressure__profiles') }}
    where sample = 'all'

),

played as (

    select * from {{ ref('int_players__seasons') }}

),

effects as (

    select * from {{ ref('int_pressure__player_effects') }}

),

clusters as (

    select * from {{ ref('int_pressure__clusters') }}

),

stabilities as (

    select * from {{ ref('int_pressure__cluster_stabilities') }}

),

tiered as (

    select * from {{ ref('int_pressure__tier_totals') }}

),

-- Over all tiers, as a tier that happens to hold no goal would look steadier than it is.
spreads as (

    select
        player_id,
        competition_id,
        season_id,
        pressure_method,
        sqrt(greatest(
            {{ exact_sum('vaep_square') }} / sum(actions)
            - ({{ exact_sum('vaep_value') }} / sum(actions)) ** 2,
            0
        )) as action_sd

    from tiered
    group by all

)

select
    played.*,
    profiles.* exclude (
        profiles.player_id, profiles.competition_id, profiles.season_id,
        profiles.sample, profiles.has_enough_data
    ),
    effects.* exclude (
        effects.player_id, effects.competition_id, effects.season_id,
        effects.pressure_method, effects.sample
    ),
    spreads.action_sd / sqrt(nullif(profiles.low_actions, 0)) as low_error,
    spreads.action_sd / sqrt(nullif(profiles.medium_actions, 0)) as medium_error,
    spreads.action_sd / sqrt(nullif(profiles.high_actions, 0)) as high_error,
    clusters.cluster_name,
    stabilities.cluster_stability
from profiles
inner join played
    on profiles.player_id = played.player_id
        and profiles.competition_id = played.competition_id
        and profiles.season_id = played.season_id
inner join spreads
    on profiles.player_id = spreads.player_id
        and profiles.competition_id = spreads.competition_id
        and profiles.season_id = spreads.season_id
        and profiles.pressure_method = spreads.pressure_method
left join effects
    on profiles.sample = effects.sample
        and profiles.player_id = effects.player_id
        and profiles.competition_id = effects.competition_id
        and profiles.season_id = effects.season_id
        and profiles.pressure_method = effects.pressure_method
left join clusters
    on profiles.player_id = clusters.player_id
        and profiles.competition_id = clusters.competition_id
        and profiles.season_id = clusters.season_id
        and profiles.pressure_method = clusters.pressure_method
left join stabilities
    on profiles.player_id = stabilities.player_id
        and profiles.competition_id = stabilities.competition_id
        and profiles.season_id = stabilities.season_id
        and profiles.pressure_method = stabilities.pressure_method
