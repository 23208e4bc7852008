with

actions as (

    select * from {{ ref('spadl_actions') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

probabilities as (

    select * from {{ ref('action_probabilities') }}

),

states as (

    select
        actions.match_id,
        actions.action_id,
        actions.team_id,
        actions.restart_kind,
        -- Bands of 7 m along the pitch; a free kick's worth also depends on how wide it is.
        case actions.restart_kind
            when 'throw_in' then floor(actions.start_x / 7)
            when 'free_kick'
                then floor(actions.start_x / 7) * 10 + floor(abs(actions.start_y - 34) / 12)
            else 0
        end::integer as restart_zone,
        labels.is_goal_action,
        labels.scores,
        labels.concedes,
        if(labels.is_goal_action, labels.scores::float, probabilities.p_scores) as p_scores,
        if(labels.is_goal_action, labels.concedes::float, probabilities.p_concedes) as p_concedes,
        probabilities.decision_p_scores,
        probabilities.decision_p_concedes

    from actions
    inner join labels on actions.match_id = labels.match_id and actions.action_id = labels.action_id
    inner join probabilities
        on actions.match_id = probabilities.match_id and actions.action_id = probabilities.action_id

)

select * from states
