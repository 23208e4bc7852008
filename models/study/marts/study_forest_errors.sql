with

states as (

    select * from {{ ref('int_study__forest_states') }}

),

predictions as (

    {% for feature_set, prefix in [('execution', ''), ('decision', 'decision_')] %}
        {% for target in ['scores', 'concedes'] %}
            select
                '{{ feature_set }}' as feature_set,
                '{{ target }}' as target,
                if(is_test, 'test', 'train') as split,
                negative_share,
                {{ target }}::double as label,
                abs(label - {{ prefix }}p_{{ target }}) as error
            from states
            {{ 'union all' if not (prefix and loop.last) }}
        {% endfor %}
    {% endfor %}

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
