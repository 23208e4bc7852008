{{ config(meta={'partition_by': 'file'}) }}

{% set fields = {
    'wyId': 'varchar',
    'shortName': 'varchar',
    'firstName': 'varchar',
    'lastName': 'varchar',
    'birthDate': 'varchar',
    'role': 'json',
    'foot': 'varchar',
    'height': 'varchar',
    'passportArea': 'json',
} %}

with

source as (

    select * from {{ read_json_files('wyscout', 'players', fields, numbered=true) }}
    union all
    {{ embedded_records(fields, "json_extract(players, '$.*[*].player')") }}
    union all by name
    -- Version 3's events name their player, so that they can do without a list.
    select distinct
        event ->> '$.player.id' as wyid,
        event ->> '$.player.name' as shortname,
        json_object('code2', event ->> '$.player.position') as role,
        0 as ordinality,
        file
    from {{ ref('base_wyscout__match_file_events') }}
    where is_v3

),

typed as (

    select
        file,
        ordinality,
        {{ provider_key('wyscout', 'wyid') }} as player_id,
        {{ decode_escapes('shortname') }} as player_name,
        {{ decode_escapes("concat_ws(' ', firstname, lastname)") }} as full_name,
        {{ position_named("role ->> 'code2'") }} as position,
        try_cast(birthdate as date) as birth_date,
        if(lower(foot) in ('left', 'right', 'both'), lower(foot), null) as foot,
        nullif(try_cast(height as integer), 0) as height_cm,
        {{ decode_escapes("passportarea ->> 'name'") }} as nationality

    from source
    where player_id is not null

)

select * from typed
