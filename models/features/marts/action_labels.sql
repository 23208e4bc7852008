{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

score_spells as (

    select * from {{ ref('int_spadl__score_spells') }}

),

-- A spell ends with the next goal, so no window runs past one.
looking_ahead as (

    select
        actions.match_id,
        actions.action_id,
        actions.action_id = score_spells.last_action_id as is_goal_action,
        coalesce(actions.period_id = score_spells.goal_period_id, false)
        and score_spells.last_action_id - actions.action_id < {{ setting('label_actions') }}
            as is_goal_near,
        is_goal_near and actions.team_id = score_spells.goal_team_id as scores,
        is_goal_near and actions.team_id != score_spells.goal_team_id as concedes

    from actions
    inner join score_spells
        on actions.match_id = score_spells.match_id
            and actions.action_id
            between score_spells.first_action_id and score_spells.last_action_id

)

select * exclude (is_goal_near) from looking_ahead
