with

records as (

    select * from {{ ref('base_wyscout__competitions') }}

)

select * exclude (file, ordinality)
from records
qualify row_number() over (partition by competition_id order by file desc, ordinality desc) = 1
