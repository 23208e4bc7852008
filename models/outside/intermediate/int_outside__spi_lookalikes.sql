with

matches as (

    select * from {{ ref('input_matches') }}
    where official_home_goals is not null

),

spi as (

    select * from {{ ref('stg_spi__matches') }}

),

-- A day's slack allows for time zones.
lookalikes as (

    select
        matches.match_id,
        matches.competition_id,
        matches.season_id,
        unnest([
            { 'team': matches.home_team_id, 'name': spi.home_name },
            { 'team': matches.away_team_id, 'name': spi.away_name }
        ]) as own,
        unnest([
            { 'team': matches.away_team_id, 'name': spi.away_name },
            { 'team': matches.home_team_id, 'name': spi.home_name }
        ]) as opponent

    from matches
    cross join unnest([-1, 0, 1]) as slack (days)
    inner join spi
        on matches.kickoff_at::date + slack.days = spi.match_date
            and matches.official_home_goals = spi.home_goals
            and matches.official_away_goals = spi.away_goals

)

select
    match_id,
    competition_id,
    season_id,
    own.team as team_id,
    own.name as spi_name,
    opponent.team as opponent_id,
    opponent.name as opponent_spi_name
from lookalikes
