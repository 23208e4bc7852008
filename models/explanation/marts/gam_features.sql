with

models as (

    select * from {{ ref('gam_models') }}

),

meanings as (

    select * from {{ ref('feature_list') }}

),

ranked as (

    select
        target,
        fold,
        generate_subscripts(map_keys(ranking), 1)::integer as rank,
        unnest(map_keys(ranking)) as feature,
        unnest(map_values(ranking)) as importance,
        feature in features as is_used,
        try_cast(regexp_extract(feature, '_a(\d+)$', 1) as integer) as actions_back

    from models

)

select
    ranked.* exclude (ranked.actions_back),
    meanings.meaning || case
        when ranked.actions_back = 1 then ' (previous action)'
        when ranked.actions_back > 1 then format(' ({} actions back)', ranked.actions_back)
        else ''
    end as meaning
from ranked
left join meanings on regexp_replace(ranked.feature, '_a\d+$', '') = meanings.feature
