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
    coalesce(competitions.is_league, true) as is_league,
    coalesce(competitions.is_between_nations, false) as is_neutral,
    regexp_matches(matches.stage, 'final|round of|play-?off', 'i') as is_knockout,
    if(is_knockout, null, matches.match_week) as round
from matches
left join competitions on matches.competition_id = competitions.competition_id
