with

action_types as (

    select * from {{ ref('action_types') }}

),

action_results as (

    select * from {{ ref('action_results') }}

),

bodyparts as (

    select * from {{ ref('bodyparts') }}

),

pass_kinds as (

    select * from {{ ref('pass_kinds') }}

),

matches as (

    select * from {{ ref('training_matches') }}

),

categories as (

    select
        'outcome_id' as feature,
        {{ outcome_id('action_types.type_id', 'action_results.result_id', 'false') }} as id,
        action_types.type_name || ', ' || action_results.result_name as name

    from action_types
    cross join action_results

    union all

    select
        'outcome_id' as feature,
        {{ outcome_id(0, 0, 'true') }} as id,
        'goal' as name

    union all

    select distinct
        'provider_id' as feature,
        provider_number as id,
        provider as name

    from matches

    {% for seed, id, name in [
        ('action_types', 'type_id', 'type_name'),
        ('action_results', 'result_id', 'result_name'),
        ('bodyparts', 'bodypart_id', 'bodypart_name'),
        ('pass_kinds', 'pass_kind_id', 'pass_kind'),
    ] %}
        union all

        select
            '{{ id }}' as feature,
            {{ id }} as id,
            {{ name }} as name

        from {{ seed }}
    {% endfor %}

)

select * from categories
