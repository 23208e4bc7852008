{{ config(post_hook="{{ announce_training() }}") }}

{% set growth = 3 %}
{% set fixed_by_import = [
    'window_actions', 'label_actions', 'classifier', 'win_probability_model',
] %}

with

kept as (

    select * from {{ ref('kept_models') }}

),

eligible as (

    select * from {{ ref('training_candidates') }}
    where is_eligible

),

digests as (

    select * from {{ ref('feature_digests') }}

),

files as (

    select * from {{ ref('listed_files') }}

),

stored as (

    select
        max(kept.version) as version,
        max(kept.settings) as settings,
        bool_or(kept.is_demo) as is_demo,
        coalesce(bool_or(kept.is_imported), false) as is_imported,
        count(*) as matches,
        count_if(kept.digest != digests.digest) as changed_matches,
        list(distinct kept.provider) as providers

    from kept
    left join digests on kept.match_id = digests.match_id

),

present as (

    select
        {{ as_literal(tojson(training_settings())) }} as settings,
        (select bool_or(files.is_demo) from files) as is_demo,
        least(count(*), {{ setting('max_training_matches') }}) as matches,
        list(distinct eligible.provider) as providers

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
        stored.changed_matches,
        present.matches,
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
            when changed_matches > stored_matches / 2
                then 'the features or labels of most training matches changed'
        end as reason

    from compared

)

select
    *,
    reason is not null as is_training
from decided
