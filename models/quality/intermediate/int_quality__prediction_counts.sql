{% set classifier = setting('classifier') %}
{% set predictions = [
    ('xgboost', 'shot', 'goal', 'shots', 'xg', 'is_goal', 'is_penalty'),
    (classifier, 'execution', 'scores', 'action_values', 'p_scores', 'scores', 'is_goal_action'),
    (classifier, 'execution', 'concedes', 'action_values', 'p_concedes', 'concedes', 'is_goal_action'),
    (classifier, 'decision', 'scores', 'action_values', 'decision_p_scores', 'scores', 'is_goal_action'),
    (classifier, 'decision', 'concedes', 'action_values', 'decision_p_concedes', 'concedes', 'is_goal_action'),
] + ([] if classifier == 'gam' else [
    ('gam', 'execution', 'scores', 'gam_states', 'p_scores', 'scores', 'is_goal_action'),
    ('gam', 'execution', 'concedes', 'gam_states', 'p_concedes', 'concedes', 'is_goal_action'),
]) %}

with

action_values as (

    select * from {{ ref('action_values') }}

),

gam_values as (

    select * from {{ ref('gam_action_values') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

shots as (

    select * from {{ ref('int_valuation__shot_probabilities') }}

),

folds as (

    select * from {{ ref('int_training__folds') }}

),

-- Rounding probabilities by at most 0.14% of themselves moves a score by about 0.00001,
-- and leaves thousands of rows to score where there were millions.
{% set steps = 256 %}

test_sets as (

    select
        match_id,
        provider,
        competition_id,
        is_league,
        is_named_test,
        dense_rank() over (order by provider, competition_id, is_league, is_named_test) as test_set

    from folds

),

{% if classifier != 'gam' %}
    gam_states as (

        select
            gam_values.*,
            labels.* exclude (labels.match_id, labels.action_id)

        from gam_values
        inner join labels
            on gam_values.match_id = labels.match_id and gam_values.action_id = labels.action_id

    ),
{% endif %}

counted as (

    {% for model, feature_set, target, source, probability, happened, set_apart in predictions %}
        select
            '{{ model }}' as model,
            '{{ target }}' as target,
            '{{ feature_set }}' as feature_set,
            test_sets.test_set,
            {{ source }}.{{ set_apart }} as is_set_apart,
            {{ source }}.{{ happened }} as happened,
            (log2(greatest({{ source }}.{{ probability }}, 1e-15)) * {{ steps }})::smallint as step,
            count(*) as predictions

        from {{ source }}
        inner join test_sets on {{ source }}.match_id = test_sets.match_id
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

described as (

    select distinct * exclude (match_id) from test_sets

)

select
    counted.* exclude (counted.test_set, counted.step),
    described.* exclude (described.test_set),
    pow(2, counted.step / {{ steps }}) as probability
from counted
inner join described on counted.test_set = described.test_set
