{% set model_settings = {} %}
{% for name in setting_rules() if name not in ['data_dir', 'retrain', 'allow_removal']
    and 'spark' not in name %}
    {% do model_settings.update({name: setting(name)}) %}
{% endfor %}

with

files as (

    select * from {{ ref('stg_files__checked') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

players as (

    select * from {{ ref('players') }}

),

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

issues as (

    select * from {{ ref('data_issues') }}

)

select
    (select bool_or(files.is_demo) from files) as is_demo,
    (select count(*) from matches) as matches,
    (select count(*) from actions) as actions,
    (select count(*) from players) as players,
    (select count(*) from issues) as data_issues,
    (
        select count(*) from issues
        where issues.severity = 'error'
    ) as data_errors,
    {{ as_literal(tojson(model_settings)) }} as settings
