with

records as (

    select * from {{ ref('base_statsbomb__matches') }}

)

-- Of a match listed twice, keep the copy that has been played.
select *
from records
qualify row_number() over (partition by match_id order by official_home_goals is null, file) = 1
