{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

matches as (

    select * from {{ ref('input_matches') }}

),

goals as (

    select
        actions.match_id,
        actions.action_id,
        actions.period_id,
        actions.time_seconds,
        actions.player_id,
        actions.result_name = 'owngoal' as is_own_goal,
        actions.type_name = 'shot_penalty' as is_penalty,
        is_own_goal != (actions.team_id = matches.home_team_id) as is_for_home,
        if(is_for_home, matches.home_team_id, matches.away_team_id) as team_id

    from actions
    inner join matches on actions.match_id = matches.match_id
    where actions.is_goal or actions.result_name = 'owngoal'

)

select * from goals
