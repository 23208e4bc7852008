with

bins as (

    select * from {{ ref('gam_bins') }}

),

features as (

    select * from {{ ref('gam_features') }}

),

categories as (

    select * from {{ ref('int_categories_named') }}

),

labelled as (

    select
        bins.*,
        {% for n in ['first', 'second'] %}
            {{ n }}_feature.rank as {{ n }}_rank,
            {{ n }}_feature.meaning as {{ n }}_meaning,
            case
                when bins.{{ n }}_feature is null then null
                when bins.{{ n }}_from is null then 'missing'
                when {{ n }}_category.name is not null then {{ n }}_category.name
                when bins.{{ n }}_feature like 'is\_%' escape '\'
                    then if(bins.{{ n }}_from > 0, 'yes', 'no')
                else format(
                        if(abs(bins.{{ n }}_from) >= 100, '{:.0f} to {:.0f}', '{:.3g} to {:.3g}'),
                        bins.{{ n }}_from, bins.{{ n }}_below
                    )
            end as {{ n }}_label,
        {% endfor %}

    from bins
    {% for n in ['first', 'second'] %}
        left join features as {{ n }}_feature
            on bins.target = {{ n }}_feature.target
                and bins.fold = {{ n }}_feature.fold
                and bins.{{ n }}_feature = {{ n }}_feature.feature
        left join categories as {{ n }}_category
            on regexp_replace(bins.{{ n }}_feature, '_a\d+$', '') = {{ n }}_category.feature
                and bins.{{ n }}_from = {{ n }}_category.id
    {% endfor %}

)

select
    * exclude (first_meaning, second_meaning, first_label, second_label),
    coalesce(first_meaning || coalesce(' with ' || second_meaning, ''), 'the average state')
        as meaning,
    first_label || coalesce('; ' || second_label, '') as label
from labelled
