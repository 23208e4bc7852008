{% macro price_restarts(states) -%}
{%- set prior_restarts = 2 -%}
with

totals as (

    select
        folds.fold,
        states.restart_kind,
        states.restart_zone,
        count(*) as restarts,
        {{ exact_sum('states.p_scores') }} as p_scores,
        {{ exact_sum('states.p_concedes') }} as p_concedes

    from {{ states }} as states
    inner join {{ ref('match_folds') }} as folds on states.match_id = folds.match_id
    where states.restart_kind is not null and folds.is_training
    group by all

),

-- Every fold prices every zone that training saw. Zone -1 stands for any other.
needed as (

    select distinct
        unnest(range(models.model_folds))::integer as fold,
        totals.restart_kind,
        zones.restart_zone::smallint as restart_zone

    from totals
    cross join unnest([totals.restart_zone, -1]) as zones (restart_zone)
    cross join {{ ref('model_version') }} as models

),

paired as (

    select
        needed.fold,
        needed.restart_kind,
        needed.restart_zone,
        seen.restarts,
        seen.p_scores,
        seen.p_concedes,
        seen.fold != needed.fold as is_held_out,
        is_held_out and seen.restart_zone = needed.restart_zone as is_in_zone

    from needed
    inner join totals as seen on needed.restart_kind = seen.restart_kind

),

-- A thinly seen zone leans on its kind's mean. Only a kind that no other fold
-- has at all falls back on the fold's own restarts.
estimated as (

    select
        fold,
        restart_kind,
        restart_zone,
        coalesce(sum(restarts) filter (where is_in_zone), 0)::integer as zone_restarts,
        {% for p in ['p_scores', 'p_concedes'] %}
            coalesce(
                {{ exact_sum('if(is_held_out, ' ~ p ~ ', null)') }}
                / sum(restarts) filter (where is_held_out),
                {{ exact_sum(p) }} / sum(restarts)
            ) as kind_{{ p }},
            ({{ exact_sum('if(is_in_zone, ' ~ p ~ ', 0)') }} + {{ prior_restarts }} * kind_{{ p }})
            / (zone_restarts + {{ prior_restarts }}) as zone_{{ p }},
        {% endfor %}

    from paired
    group by fold, restart_kind, restart_zone

)

select
    fold,
    restart_kind,
    restart_zone,
    zone_restarts as restarts,
    zone_p_scores::float as p_scores,
    zone_p_concedes::float as p_concedes
from estimated
{%- endmacro %}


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
        {% for own, other in [('p_scores', 'p_concedes'), ('p_concedes', 'p_scores')] %}
            case follows
                when 'restart'
                    then coalesce(in_zone.{{ own }}, of_kind.{{ own }}, {{ unseen_restart(own) }})
                when 'own_team' then lag(states.{{ own }}) over in_match
                else lag(states.{{ other }}) over in_match
            end::double as {{ own }}_before,
        {% endfor %}
        states.p_scores - p_scores_before as offensive_value,
        p_concedes_before - states.p_concedes as defensive_value,
        offensive_value + defensive_value as vaep_value

    from {{ states }} as states
    inner join {{ ref('match_folds') }} as folds on states.match_id = folds.match_id
    {% for name, zone in [('in_zone', 'states.restart_zone'), ('of_kind', -1)] %}
        left join {{ restart_values }} as {{ name }}
            on folds.fold = {{ name }}.fold
                and states.restart_kind = {{ name }}.restart_kind
                and {{ name }}.restart_zone = {{ zone }}
    {% endfor %}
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


{#- Round figures for a kind of restart that no training match had. -#}
{% macro unseen_restart(probability) -%}
    {{ "if(states.restart_kind = 'penalty', 0.75, 0.01)" if probability == 'p_scores' else 0.005 }}
{%- endmacro %}


{% macro certain_after_a_goal(labels, target) -%}
    if({{ labels }}.is_goal_action, {{ labels }}.{{ target }}::float, probabilities.p_{{ target }})
{%- endmacro %}
