with

matches as (

    select * from {{ ref('stg_statsbomb__matches') }}

),

competitions as (

    select * from {{ ref('stg_statsbomb__competitions') }}

)

select
    matches.match_id,
    matches.file,
    matches.competition_id,
    matches.season_id,
    matches.kickoff_at,
    matches.home_team_id,
    matches.away_team_id,
    matches.official_home_goals,
    matches.official_away_goals,
    matches.season_name,
    matches.status,
    matches.stage,
    competitions.is_league,
    coalesce(competitions.is_between_nations, false) as is_neutral,
    matches.match_week as round
from matches
left join competitions on matches.competition_id = competitions.competition_id
