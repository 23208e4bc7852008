with

drawn as (

    select * from {{ ref('int_training__drawn_matches') }}

),

named as (

    select * from {{ ref('int_training__named_matches') }}

),

starter as (

    select * from {{ ref('int_training__starter_matches') }}
    where starter = (select plan.starter from {{ ref('int_training__plan') }} as plan)

),

digests as (

    select * from {{ ref('match_digests') }}

)

{% if keeps_models() %}

    -- A match with no digests yet takes today's, so that later changes are noticed.
    select
        kept.* replace (
            coalesce(kept.digest, digests.features_digest) as digest,
            coalesce(kept.actions_digest, digests.actions_digest) as actions_digest
        )
    from {{ kept('training_matches') }} as kept
    left join digests on kept.match_id = digests.match_id

{% else %}

    select
        named.* exclude (named.season),
        drawn.provider_number,
        drawn.fold,
        digests.features_digest as digest,
        digests.actions_digest,
        false as is_starter
    from drawn
    inner join named on drawn.match_id = named.match_id
    left join digests on drawn.match_id = digests.match_id

    union all by name

    select starter.* exclude (starter.starter, starter.definition) replace (true as is_starter)
    from starter
    anti join drawn on starter.match_id = drawn.match_id

{% endif %}
