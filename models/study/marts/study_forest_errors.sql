with

states as (

    select * from {{ ref('int_study__forest_states') }}

),

predictions as (

    select
        if(is_test, 'test', 'train') as split,
        negative_share,
        unnest(['execution', 'execution', 'decision', 'decision']) as feature_set,
        unnest(['scores', 'concedes', 'scores', 'concedes']) as target,
        unnest([scores, concedes, scores, concedes])::double as label,
        abs(label - unnest([p_scores, p_concedes, decision_p_scores, decision_p_concedes])) as error

    from states

)

select
    feature_set,
    target,
    split,
    round(negative_share::double, 4) as negative_share,
    count(*) as actions,
    1 - {{ exact_avg('error * error') }} / nullif(avg(label) * (1 - avg(label)), 0) as r2,
    {{ exact_avg('error') }} as mean_absolute_error,
    median(error) as median_absolute_error
from predictions
group by all
