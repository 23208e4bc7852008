with

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

valued as (

    select * from {{ ref('int_spadl__matches') }}

),

teams as (

    select * from {{ ref('input_teams') }}

),

named as (

    select
        matches.match_id,
        matches.provider,
        matches.kickoff_at::date as match_date,
        {{ searchable('home.team_name') }} as home_name,
        coalesce(matches.official_home_goals, valued.result_home_goals) as home_goals,
        {{ searchable('away.team_name') }} as away_name,
        coalesce(matches.official_away_goals, valued.result_away_goals) as away_goals,
        matches.competition_id || '/' || matches.season_id as season

    from matches
    left join teams as home on matches.home_team_id = home.team_id
    left join teams as away on matches.away_team_id = away.team_id
    left join valued on matches.match_id = valued.match_id
    where matches.official_home_goals is not null or valued.match_id is not null

)

select * from named
