with

fixtures as (

    select * from {{ ref('int_season__scheduled_fixtures') }}

),

history as (

    select * from {{ ref('int_season__rating_history') }}

),

teams as (

    select * from {{ ref('teams') }}

),

sides as (

    select
        match_id,
        competition_id,
        season_id,
        kickoff_at,
        known_by,
        unnest([home_team_id, away_team_id]) as team_id

    from fixtures

)

select
    sides.match_id,
    sides.team_id,
    teams.team_name,
    sides.competition_id,
    sides.season_id,
    sides.kickoff_at,
    history.matches_played,
    history.attack,
    history.defence,
    history.attack_sd,
    history.defence_sd,
    history.level,
    history.home_advantage,
    exp(history.level + history.attack) - exp(history.level - history.defence) as strength
from sides
asof join history
    on sides.competition_id = history.competition_id
        and sides.season_id = history.season_id
        and sides.team_id = history.team_id
        and sides.known_by >= history.valid_from
inner join teams on sides.team_id = teams.team_id
