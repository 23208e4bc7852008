{{ config(meta={'partition_by': 'file'}) }}

{% set fields = {
    'wyId': 'varchar',
    'shortName': 'varchar',
    'firstName': 'varchar',
    'lastName': 'varchar',
    'birthDate': 'varchar',
    'role': 'json',
} %}

with

source as (

    select * from {{ read_json_files('wyscout', 'players', fields, numbered=true) }}
    union all
    {{ embedded_records(fields, "json_extract(players, '$.*[*].player')") }}

),

typed as (

    select
        file,
        ordinality,
        {{ provider_key('wyscout', 'wyid') }} as player_id,
        {{ decode_escapes('shortname') }} as player_name,
        {{ decode_escapes("concat_ws(' ', firstname, lastname)") }} as full_name,
        case upper(role ->> 'code2')
            when 'GK' then 'Goalkeeper'
            when 'DF' then 'Defender'
            when 'MD' then 'Midfielder'
            when 'FW' then 'Forward'
        end as position,
        try_cast(birthdate as date) as birth_date

    from source
    where player_id is not null

)

select * from typed
