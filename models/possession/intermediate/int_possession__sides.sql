with

matches as (

    select * from {{ ref('matches') }}

)

select
    match_id,
    unnest([home_team_id, away_team_id]) as team_id,
    unnest([home_team_name, away_team_name]) as team_name,
    unnest([away_team_id, home_team_id]) as opponent_id,
    unnest([away_team_name, home_team_name]) as opponent_name,
    unnest([true, false]) as is_home,
    kickoff_at,
    competition_id,
    competition_name,
    season_id,
    season_name,
    is_primary,
    unnest([home_goals, away_goals]) as goals
from matches
