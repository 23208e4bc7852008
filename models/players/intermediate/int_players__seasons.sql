with

appearances as (

    select * from {{ ref('appearances') }}

),

matches as (

    select * from {{ ref('matches') }}
    where is_primary

),

players as (

    select * from {{ ref('players') }}

),

by_team as (

    select
        appearances.player_id,
        matches.competition_id,
        matches.season_id,
        matches.competition_name,
        matches.season_name,
        appearances.team_id,
        appearances.team_name,
        count(*) as matches,
        {{ exact_sum('appearances.minutes') }} as minutes

    from appearances
    inner join matches on appearances.match_id = matches.match_id
    group by all

),

-- A player who moved within the competition is listed under the team he played most for.
seasons as (

    select
        by_team.player_id,
        by_team.competition_id,
        by_team.season_id,
        players.player_name,
        players.position,
        first(by_team.team_id order by by_team.minutes desc, by_team.team_id asc) as team_id,
        first(by_team.team_name order by by_team.minutes desc, by_team.team_id asc) as team_name,
        by_team.competition_name,
        by_team.season_name,
        sum(by_team.matches)::integer as matches,
        {{ exact_sum('by_team.minutes') }} as minutes

    from by_team
    inner join players on by_team.player_id = players.player_id
    group by all

)

select
    *,
    minutes >= 0.25 * max(minutes) over (partition by competition_id, season_id) as is_regular
from seasons
