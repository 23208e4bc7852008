with

match_files as (

    select * from {{ ref('base_wyscout__match_files') }}

),

listed as (

    select
        file,
        generate_subscripts(events, 1) as ordinality,
        unnest(events) as event

    from match_files

)

select
    *,
    json_exists(event, '$.type.primary') as is_v3
from listed
