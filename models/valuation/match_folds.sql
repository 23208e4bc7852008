{% set folds = setting('folds') %}

with

matches as (

    select * from {{ ref('spadl_matches') }}

),

named as (

    select
        match_id,
        competition_id,
        is_league,
        {{ is_named_for('test', when_unset=false) }} as is_named_test,
        {{ is_named_for('train', when_unset=true) }} and not is_named_test as is_training

    from matches
    {% if setting('test_competitions') or setting('test_seasons') %}
        qualify if(
            bool_or(is_named_test) over (),
            true,
            error('The vars test_competitions and test_seasons name no match that has events.')
        )
    {% endif %}

),

-- A match outside the training set gets a fold of its own, so that one rule
-- covers every match: its models train on the training matches of other folds.
assigned as (

    select
        *,
        if(
            is_training,
            md5_number('{{ setting("seed") }}/' || match_id) % {{ folds }}::uhugeint,
            {{ folds }}
        )::integer as fold

    from named

)

select * from assigned
