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
    union all
    -- Version 3's events name their team, so that they can do without a list.
    select distinct
        event ->> '$.team.id' as wyid,
        event ->> '$.team.name' as team_name,
        0 as ordinality,
        file
    from {{ ref('base_wyscout__match_file_events') }}
    where is_v3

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
