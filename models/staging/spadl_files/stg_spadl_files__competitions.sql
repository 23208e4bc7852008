with

matches as (

    select * from {{ ref('stg_spadl_files__matches') }}
    where competition_id is not null

)

select
    competition_id,
    min(competition_name) as competition_name,
    min(country_name) as country_name
from matches
group by all
