with

files as (

    select * from {{ ref('stg_files__checked') }}

),

provider_issues as (

    select * from {{ ref('input_issues') }}

),

event_issues as (

    select * from {{ ref('int_quality__event_issues') }}

),

match_issues as (

    select * from {{ ref('int_quality__match_issues') }}

),

spi_issues as (

    select * from {{ ref('int_outside__spi_issues') }}

),

result_issues as (

    select * from {{ ref('int_quality__result_issues') }}

),

rule_issues as (

    select * from {{ ref('int_quality__rule_issues') }}

),

plan as (

    select * from {{ ref('int_training__plan') }}

),

metrics as (

    select * from {{ ref('training_metrics') }}

),

models as (

    select * from {{ ref('model_version') }}

),

-- Starter models are proven on far more matches than a few could disprove.
weak_models as (

    select
        'dbt_project.yml' as file,
        'error' as severity,
        'weak_models' as kind,
        format(
            'The {} model of whether a team {} is no better than the base rate, so action values '
            || 'are mostly noise. Add matches, or use the settings that allow the starter models.',
            metrics.model, metrics.target
        ) as message

    from metrics
    cross join models
    where
        models.starter is null and metrics.nbs >= 0.998 and metrics.feature_set = 'execution'
        and metrics.model = (models.settings ->> 'classifier')
        and metrics.test_set = 'all' and metrics.subset = 'without_goal_actions'

),

unsuited_models as (

    select
        files.file,
        'warning' as severity,
        'unsuited_models' as kind,
        'Values may be biased, as the imported models ' || if(
            plan.has_demo_models,
            'were trained on the simulated demo.',
            'never saw data from ' || array_to_string(plan.new_providers, ', ') || '.'
        ) as message

    from files
    cross join plan
    where files.kind = 'models' and (plan.has_demo_models or len(plan.new_providers) > 0)

),

unread_files as (

    select
        file,
        if(files.kind = 'unknown', 'warning', 'info') as severity,
        files.kind || '_file' as kind,
        'The file was not read: ' || if(
            files.kind = 'unknown',
            'pitchhouse does not know its folder or its layout.',
            'it holds tracking or 360 data, and only events are used.'
        ) as message

    from files
    where files.kind in ('unknown', 'tracking')

)

select * from provider_issues
union all by name
select * from event_issues
union all by name
select * from match_issues
union all by name
select * from spi_issues
union all by name
select * from result_issues
union all by name
select * from rule_issues
union all by name
select * from unread_files
union all by name
select * from unsuited_models
union all by name
select * from weak_models
