with

feeds as (

    select * from {{ ref('base_kloppy__matches') }}
    where competition_id is not null

)

select
    provider || ':' || competition_id as competition_id,
    min(competition_name) as competition_name,
    min(country_name) as country_name
from feeds
group by all
