with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

seasons as (

    select * from {{ ref('seasons') }}

),

links as (

    select * from {{ ref('int_training__match_links') }}

),

teams as (

    select * from {{ ref('teams') }}

)

select
    matches.match_id,
    matches.competition_id,
    matches.season_id,
    seasons.competition_name,
    seasons.season_name,
    matches.round,
    matches.kickoff_at,
    matches.home_team_id,
    matches.away_team_id,
    home.team_name as home_team_name,
    away.team_name as away_team_name,
    matches.home_goals,
    matches.away_goals,
    matches.official_home_goals,
    matches.official_away_goals,
    matches.is_neutral,
    matches.is_knockout,
    matches.provider,
    links.real_match_id,
    seasons.is_primary,
    matches.stage,
    matches.winner_team_id,
    matches.home_shootout_goals,
    matches.away_shootout_goals
from matches
inner join seasons
    on matches.competition_id = seasons.competition_id and matches.season_id = seasons.season_id
inner join teams as home on matches.home_team_id = home.team_id
inner join teams as away on matches.away_team_id = away.team_id
inner join links on matches.match_id = links.match_id
