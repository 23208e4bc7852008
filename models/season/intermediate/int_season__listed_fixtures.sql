with

listed as (

    select * from {{ ref('int_core__fixtures') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

shots as (

    select * from {{ ref('shots') }}

),

threats as (

    select * from {{ ref('int_season__openings') }}

),

chances as (

    select
        matches.match_id,
        {{ exact_sum('if(shots.team_id = matches.home_team_id, shots.xg, 0)') }}
            as home_xg,
        {{ exact_sum('if(shots.team_id = matches.away_team_id, shots.xg, 0)') }}
            as away_xg

    from matches
    inner join shots on matches.match_id = shots.match_id and shots.period_id <= 2
    -- Events that miss a goal may miss chances too.
    where matches.home_goals = matches.result_home_goals
        and matches.away_goals = matches.result_away_goals
    group by all

)

select
    listed.match_id,
    listed.competition_id,
    listed.season_id,
    listed.round,
    listed.kickoff_at,
    listed.kickoff_at::date as match_date,
    listed.home_team_id,
    listed.away_team_id,
    listed.is_neutral,
    listed.is_knockout,
    coalesce(matches.home_goals_at_90, listed.official_home_goals)
        as home_goals,
    chances.home_xg,
    coalesce(home_threat.openings, 0) as home_openings,
    coalesce(matches.away_goals_at_90, listed.official_away_goals)
        as away_goals,
    chances.away_xg,
    coalesce(away_threat.openings, 0) as away_openings,
    matches.match_id is not null as has_events
from listed
left join matches on listed.match_id = matches.match_id
left join chances on listed.match_id = chances.match_id
left join threats as home_threat
    on listed.match_id = home_threat.match_id
        and listed.home_team_id = home_threat.team_id
left join threats as away_threat
    on listed.match_id = away_threat.match_id
        and listed.away_team_id = away_threat.team_id
