with

states as (

    select * from {{ ref('int_states_valued') }}

),

folds as (

    select * from {{ ref('match_folds') }}

),

restart_values as (

    select * from {{ ref('restart_values') }}

),

-- Every period opens with a restart, so no state is carried across a break.
with_state_before as (

    select
        states.*,
        lag(states.team_id) over in_match = states.team_id as kept_ball,
        {% for own, other in [('p_scores', 'p_concedes'), ('p_concedes', 'p_scores')] %}
            case
                when states.restart_kind is not null then restart_values.{{ own }}
                when kept_ball then lag(states.{{ own }}) over in_match
                else lag(states.{{ other }}) over in_match
            end as {{ own }}_before,
        {% endfor %}

    from states
    inner join folds on states.match_id = folds.match_id
    left join restart_values
        on folds.fold = restart_values.fold
            and states.restart_kind = restart_values.restart_kind
            and states.restart_zone = restart_values.restart_zone
    window in_match as (partition by states.match_id order by states.action_id)

),

final as (

    select
        match_id,
        action_id,
        scores,
        concedes,
        is_goal_action,
        p_scores::double as p_scores,
        p_concedes::double as p_concedes,
        p_scores::double - p_scores_before as offensive_value,
        p_concedes_before - p_concedes::double as defensive_value,
        offensive_value + defensive_value as vaep_value,
        decision_p_scores::double as decision_p_scores,
        decision_p_concedes::double as decision_p_concedes,
        (decision_p_scores::double - p_scores_before)
        - (decision_p_concedes::double - p_concedes_before) as decision_value

    from with_state_before

)

select * from final
