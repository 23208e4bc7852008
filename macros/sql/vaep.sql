{#- VAEP: each state against the one before it, as the acting team sees them. -#}
{% macro value_states(states, restart_values) -%}
    -- Every period opens with a restart, so no state is carried across a break.
    select
        states.* replace (
            states.p_scores::double as p_scores, states.p_concedes::double as p_concedes
        ),
        case
            when states.restart_kind is not null then 'restart'
            when lag(states.team_id) over in_match = states.team_id then 'own_team'
            else 'turnover'
        end as follows,
        case follows
            -- The round figures are for a kind of restart that no training match had.
            when 'restart' then coalesce(
                in_zone.p_scores, of_kind.p_scores, if(states.restart_kind = 'penalty', 0.75, 0.01)
            )
            when 'own_team' then lag(states.p_scores) over in_match
            else lag(states.p_concedes) over in_match
        end::double as p_scores_before,
        case follows
            when 'restart' then coalesce(in_zone.p_concedes, of_kind.p_concedes, 0.005)
            when 'own_team' then lag(states.p_concedes) over in_match
            else lag(states.p_scores) over in_match
        end::double as p_concedes_before,
        states.p_scores - p_scores_before as offensive_value,
        p_concedes_before - states.p_concedes as defensive_value,
        offensive_value + defensive_value as vaep_value

    from {{ states }} as states
    inner join {{ ref('int_training__folds') }} as folds on states.match_id = folds.match_id
    left join {{ restart_values }} as in_zone
        on folds.fold = in_zone.fold
            and states.restart_kind = in_zone.restart_kind
            and in_zone.restart_zone = states.restart_zone
    left join {{ restart_values }} as of_kind
        on folds.fold = of_kind.fold
            and states.restart_kind = of_kind.restart_kind
            and of_kind.restart_zone = -1
    window in_match as (partition by states.match_id order by states.action_id)
{%- endmacro %}


{#- A penalty involves no choice, so deciding on one leaves the chances as they were. -#}
{% macro decision_chance(probability) -%}
    if(restart_kind = 'penalty', {{ probability }}_before, decision_{{ probability }}::double)
{%- endmacro %}


{% macro decision_value() -%}
    ({{ decision_chance('p_scores') }} - p_scores_before)
    - ({{ decision_chance('p_concedes') }} - p_concedes_before)
{%- endmacro %}


{% macro certain_after_a_goal(labels, target) -%}
    if({{ labels }}.is_goal_action, {{ labels }}.{{ target }}::float, probabilities.p_{{ target }})
{%- endmacro %}
