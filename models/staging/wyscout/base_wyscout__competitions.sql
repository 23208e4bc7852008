{{ config(meta={'partition_by': 'file'}) }}

with

source as (

    select * from {{ read_json_files('wyscout', 'competitions', {
        'wyId': 'varchar',
        'name': 'varchar',
        'format': 'varchar',
        'type': 'varchar',
        'area': 'json',
    }, numbered=true) }}

),

typed as (

    select
        file,
        ordinality,
        {{ provider_key('wyscout', 'wyid') }} as competition_id,
        {{ decode_escapes('name') }} as competition_name,
        nullif(area ->> 'name', '') as country_name,
        format ilike '%league%' as is_league,
        lower(type) = 'international' as is_between_nations

    from source
    where competition_id is not null

)

select * from typed
