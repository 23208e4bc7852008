with

counted as (

    select * from {{ ref('int_quality__prediction_counts') }}

),

outlooks as (

    select * from {{ ref('int_match_state__minute_outlooks') }}

),

states as (

    select * from {{ ref('int_match_state__minutes') }}

),

predictions as (

    select
        model,
        target,
        probability,
        happened,
        predictions

    from counted
    where feature_set = 'shot' or (feature_set = 'execution' and not is_set_apart)

    union all

    select
        '{{ setting("win_probability_model") }}' as model,
        'result' as target,
        unnest([outlooks.p_home_win, outlooks.p_draw, outlooks.p_away_win]) as probability,
        unnest([1, 0, -1]) = sign(states.final_home_goals - states.final_away_goals) as happened,
        1 as predictions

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
    )::integer as bin,
    {{ exact_sum('probability * predictions') }} / sum(predictions) as predicted,
    sum(happened::integer * predictions) / sum(predictions) as observed,
    sum(predictions)::bigint as predictions
from predictions
group by all
