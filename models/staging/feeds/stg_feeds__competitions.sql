with

records as (

    select * from {{ ref('stg_feeds__records') }}
    where competition_id is not null

)

select
    competition_id,
    min(competition_name) as competition_name,
    min(country_name) as country_name
from records
group by all
