{% if keeps_models() %}

    select * from {{ kept('model_version') }}

{% else %}

    with

    plan as (

        select * from {{ ref('int_training__plan') }}

    ),

    candidates as (

        select * from {{ ref('int_training__candidates') }}

    ),

    matches as (

        select * from {{ ref('training_matches') }}
        where not is_starter

    )

    select
        plan.next_version::integer as version,
        date_trunc('second', now() at time zone 'UTC') as trained_at,
        plan.reason,
        (select count(*) from matches)::integer as matches,
        {{ setting('folds') }} as folds,
        -- Where a named split leaves matches out, one more fold's models train on all the others.
        folds + (select bool_or(not candidates.is_eligible)::integer from candidates)
            as model_folds,
        plan.settings,
        library_versions() as libraries,
        plan.is_demo,
        plan.starter,
        plan.definition
    from plan

{% endif %}
