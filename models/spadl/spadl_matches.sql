with

matches as (

    select * from {{ ref('input_matches') }}

),

score_spells as (

    select * from {{ ref('spadl_score_spells') }}

),

scored as (

    select
        matches.* exclude (matches.has_two_teams),
        score_spells.home_goals,
        score_spells.away_goals

    from matches
    inner join score_spells on matches.match_id = score_spells.match_id
    where score_spells.goal_team_id is null

)

select * from scored
