with

standings as (

    select * from {{ ref('int_season__standings') }}

),

rounds as (

    select * from {{ ref('int_season__rounds') }}

),

seasons as (

    select * from {{ ref('seasons') }}
    where is_primary

),

teams as (

    select * from {{ ref('teams') }}

)

select
    standings.competition_id,
    standings.season_id,
    seasons.competition_name,
    seasons.season_name,
    standings.round,
    rounds.table_as_of as as_of,
    standings.position,
    standings.team_id,
    teams.team_name,
    standings.played,
    standings.wins,
    standings.draws,
    standings.played - standings.wins - standings.draws as losses,
    standings.goals_for,
    standings.goals_for - standings.goal_difference as goals_against,
    standings.goal_difference,
    3 * standings.wins + standings.draws - standings.points as points_deducted,
    standings.points,
    standings.round = max(standings.round) over (
        partition by standings.competition_id, standings.season_id
    ) as is_latest
from standings
inner join rounds
    on standings.competition_id = rounds.competition_id
        and standings.season_id = rounds.season_id
        and standings.round = rounds.round
inner join seasons
    on standings.competition_id = seasons.competition_id
        and standings.season_id = seasons.season_id
inner join teams on standings.team_id = teams.team_id
