{{ config(post_hook="{{ announce_training() }}") }}

-- A build that would lose matches stops before it trains.
-- depends_on: {{ ref('int_training__match_changes') }}

{% set growth = 3 %}
{% set enough_to_start_afresh = 1500 %}
{% set fixed_by_import = [
    'window_actions', 'label_actions', 'classifier', 'win_probability_model',
] %}

with

kept as (

    select * from {{ ref('int_training__kept_models') }}

),

eligible as (

    select * from {{ ref('int_training__candidates') }}
    where is_eligible

),

starter_matches as (

    select * from {{ ref('int_training__starter_matches') }}

),

digests as (

    select * from {{ ref('match_digests') }}

),

files as (

    select * from {{ ref('stg_files__listed') }}

),

stored as (

    select
        max(kept.version) as version,
        max(kept.settings) as settings,
        bool_or(kept.is_demo) as is_demo,
        coalesce(bool_or(kept.is_imported), false) as is_imported,
        max(kept.starter) as starter,
        count(*) as matches,
        max(kept.models_digest) as models_digest,
        count_if(kept.actions_digest != digests.actions_digest) as changed_matches,
        -- Other features from the same actions, in even one match, mean another definition.
        coalesce(bool_or(
            kept.actions_digest = digests.actions_digest and kept.digest != digests.features_digest
        ), false) as has_other_features,
        list(distinct kept.provider) as providers

    from kept
    left join digests on kept.match_id = digests.match_id

),

present as (

    select
        {{ as_literal(tojson(training_settings())) }} as settings,
        (select bool_or(files.is_demo) from files) as is_demo,
        least(count(*), {{ setting('max_training_matches') }}) as matches,
        list(distinct eligible.provider) as providers,
        '{{ feature_definition() }}' as definition,
        if(
            {{ settings_suit_the_starter() }} and count(*) < {{ enough_to_start_afresh }},
            (
                select min(starter_matches.starter) from starter_matches
                where starter_matches.definition = '{{ feature_definition() }}'
            ),
            null
        ) as starter

    from eligible

),

-- The linter takes a lambda's argument for a column.
-- noqa: disable=RF02
compared as (

    select
        coalesce(stored.version, 0) + 1 as next_version,
        stored.is_imported,
        present.settings,
        present.is_demo,
        stored.is_demo and not present.is_demo as has_demo_models,
        stored.settings as stored_settings,
        stored.matches as stored_matches,
        stored.models_digest,
        stored.changed_matches,
        stored.has_other_features,
        present.matches,
        present.definition,
        present.starter,
        stored.starter as stored_starter,
        list_filter(
            json_keys(present.settings),
            lambda name: (present.settings ->> name) != (stored.settings ->> name)
        ) as changed_settings,
        list_sort(list_filter(present.providers, lambda name: name not in stored.providers))
            as new_providers,
        list_sort(list_intersect(changed_settings, {{ fixed_by_import }}))[1] as clashing_setting

    from stored
    cross join present

),

decided as (

    select
        next_version,
        models_digest,
        starter,
        definition,
        settings,
        is_demo,
        is_imported,
        coalesce(has_demo_models, false) as has_demo_models,
        new_providers,
        case
            when is_imported and {{ setting('retrain') }}
                then error('Imported models are not retrained. Take them out of data/models first.')
            when is_imported and clashing_setting is not null
                then error(format(
                        'The imported models need the var {} to be {}.',
                        clashing_setting, stored_settings ->> clashing_setting
                    ))
            when is_imported and has_other_features
                then error(
                        'The imported models were trained on other features or labels. '
                        || 'Export them again, or take them out of data/models.'
                    )
            when is_imported then null
            when stored_matches = 0 then 'none were stored'
            when {{ setting('retrain') }} then 'the var retrain asked for it'
            when has_demo_models then 'the stored ones knew only the demo'
            when len(changed_settings) > 0
                then 'settings changed: ' || array_to_string(changed_settings, ', ')
            when len(new_providers) > 0
                then 'there is a new provider: ' || array_to_string(new_providers, ', ')
            when matches >= {{ growth }} * stored_matches
                then format('the stored ones knew only {} matches', stored_matches)
            when has_other_features then 'the features or labels changed'
            when stored_starter is not null and starter is null
                then 'the starter models no longer apply'
            when starter != stored_starter then 'the starter models are new'
            when starter is not null and stored_starter is null
                and stored_matches < {{ enough_to_start_afresh }}
                then 'the stored ones were weaker than the starter models'
            when changed_matches > stored_matches / 2
                then 'the actions of most training matches changed'
        end as reason

    from compared

)

select
    *,
    reason is not null as is_training
from decided
