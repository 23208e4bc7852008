with

spells as (

    select * from {{ ref('int_pressure__tier_spells') }}

),

effects as (

    select * from {{ ref('int_pressure__team_effects') }}

),

teams as (

    select * from {{ ref('teams') }}

),

seasons as (

    select * from {{ ref('seasons') }}

),

profiles as (

    select
        team_id,
        competition_id,
        season_id,
        pressure_method,
        {{ tier_means() }}

    from spells
    group by all

)

select
    teams.team_name,
    seasons.competition_name,
    seasons.season_name,
    profiles.*,
    effects.* exclude (
        effects.team_id, effects.competition_id, effects.season_id,
        effects.pressure_method, effects.sample
    )
from profiles
inner join teams on profiles.team_id = teams.team_id
inner join seasons
    on profiles.competition_id = seasons.competition_id
        and profiles.season_id = seasons.season_id
left join effects
    on profiles.team_id = effects.team_id
        and profiles.competition_id = effects.competition_id
        and profiles.season_id = effects.season_id
        and profiles.pressure_method = effects.pressure_method
