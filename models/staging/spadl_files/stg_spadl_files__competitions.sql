with

mentions as (

    select
        competition_id,
        competition_name,
        country_name
    from {{ ref('stg_spadl_files__matches') }}
    union all
    select
        {{ spadl_key('competition_id') }} as competition_id,
        competition_name,
        country_name
    from {{ ref('base_spadl_files__lists') }}

)

select
    competition_id,
    min(competition_name) as competition_name,
    min(country_name) as country_name
from mentions
where competition_id is not null
group by all
