with

bins as (

    select * from {{ ref('int_explanation__bins') }}

),

features as (

    select * from {{ ref('gam_features') }}

),

categories as (

    select * from {{ ref('int_explanation__category_names') }}

),

labelled as (

    select
        bins.*,
        first_feature.rank as first_rank,
        first_feature.meaning as first_meaning,
        case
            when bins.first_feature is null then null
            when bins.first_from is null then 'missing'
            when first_category.name is not null then first_category.name
            when bins.first_feature like 'is\_%' escape '\'
                then if(bins.first_from > 0, 'yes', 'no')
            else format(
                    if(abs(bins.first_from) >= 100, '{:.0f} to {:.0f}', '{:.3g} to {:.3g}'),
                    bins.first_from, bins.first_below
                )
        end as first_label,
        second_feature.rank as second_rank,
        second_feature.meaning as second_meaning,
        case
            when bins.second_feature is null then null
            when bins.second_from is null then 'missing'
            when second_category.name is not null then second_category.name
            when bins.second_feature like 'is\_%' escape '\'
                then if(bins.second_from > 0, 'yes', 'no')
            else format(
                    if(abs(bins.second_from) >= 100, '{:.0f} to {:.0f}', '{:.3g} to {:.3g}'),
                    bins.second_from, bins.second_below
                )
        end as second_label

    from bins
    left join features as first_feature
        on bins.target = first_feature.target
            and bins.fold = first_feature.fold
            and bins.first_feature = first_feature.feature
    left join categories as first_category
        on regexp_replace(bins.first_feature, '_a\d+$', '') = first_category.feature
            and bins.first_from = first_category.id
    left join features as second_feature
        on bins.target = second_feature.target
            and bins.fold = second_feature.fold
            and bins.second_feature = second_feature.feature
    left join categories as second_category
        on regexp_replace(bins.second_feature, '_a\d+$', '') = second_category.feature
            and bins.second_from = second_category.id

)

select
    * exclude (first_meaning, second_meaning, first_label, second_label),
    coalesce(first_meaning || coalesce(' with ' || second_meaning, ''), 'the average state')
        as meaning,
    first_label || coalesce('; ' || second_label, '') as label
from labelled
