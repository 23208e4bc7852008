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

    select * from {{ ref('shot_probabilities') }}

),

outlooks as (

    select * from {{ ref('minute_outlooks') }}

),

states as (

    select * from {{ ref('minute_states') }}

),

predictions as (

    select
        '{{ setting("classifier") }}' as model,
        unnest(['scores', 'concedes']) as target,
        unnest([p_scores, p_concedes]) as probability,
        unnest([scores, concedes]) as happened

    from action_values
    where not is_goal_action

    union all

    select
        'gam' as model,
        unnest(['scores', 'concedes']) as target,
        unnest([gam_values.p_scores, gam_values.p_concedes]) as probability,
        unnest([labels.scores, labels.concedes]) as happened

    from gam_values
    inner join labels
        on gam_values.match_id = labels.match_id
            and gam_values.action_id = labels.action_id
    where not labels.is_goal_action and '{{ setting("classifier") }}' != 'gam'

    union all

    select
        'xgboost' as model,
        'goal' as target,
        xg as probability,
        is_goal as happened

    from shots

    union all

    select
        '{{ setting("win_probability_model") }}' as model,
        'result' as target,
        unnest([outlooks.p_home_win, outlooks.p_draw, outlooks.p_away_win]) as probability,
        unnest([1, 0, -1]) = sign(states.final_home_goals - states.final_away_goals) as happened

    from outlooks
    inner join states
        on outlooks.match_id = states.match_id
            and outlooks.period_id = states.period_id
            and outlooks.period_minute = states.period_minute

)

-- Goals are rare, so their bins double in width. Those of a result are even.
select
    model,
    target,
    if(
        target = 'result',
        least(floor(probability * 10), 9),
        floor(log2(greatest(probability, 1e-3))) + 10
    )::integer
        as bin,
    count(*) as predictions,
    {{ exact_avg('probability') }} as predicted,
    avg(happened::integer) as observed
from predictions
group by all
