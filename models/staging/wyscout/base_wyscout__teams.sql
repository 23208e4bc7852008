{{ config(meta={'partition_by': 'file'}) }}

{% set fields = {
    'wyId': 'varchar',
    'name': 'varchar',
} %}

with

source as (

    select * from {{ read_json_files('wyscout', 'teams', fields, numbered=true) }}
    union all
    {{ embedded_records(fields, "json_extract(teams, '$.*.team')") }}

),

typed as (

    select
        file,
        ordinality,
        {{ provider_key('wyscout', 'wyid') }} as team_id,
        {{ decode_escapes('name') }} as team_name

    from source
    where team_id is not null

)

select * from typed
