with

matches as (

    select * from {{ ref('stg_wyscout__matches') }}

),

competitions as (

    select * from {{ ref('stg_wyscout__competitions') }}

),

described as (

    select
        matches.match_id,
        matches.file,
        matches.competition_id,
        matches.season_id,
        matches.round,
        matches.kickoff_at,
        matches.home_team_id,
        matches.away_team_id,
        matches.official_home_goals,
        matches.official_away_goals,
        matches.home_shootout_goals,
        matches.away_shootout_goals,
        matches.status,
        nullif(matches.group_name, '') as stage,
        -- Without a competitions file, the groupName key still marks a tournament's matches.
        coalesce(competitions.is_league, if(matches.group_name is null, null, false)) as is_league,
        coalesce(competitions.is_between_nations, matches.group_name is not null) as is_neutral,
        not coalesce(competitions.is_league, matches.group_name is null)
        and stage is null as is_knockout

    from matches
    left join competitions on matches.competition_id = competitions.competition_id

)

select * from described
