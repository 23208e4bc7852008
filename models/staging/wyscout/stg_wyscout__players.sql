with

records as (

    select * from {{ ref('base_wyscout__players') }}

)

select * exclude (file, ordinality)
from records
qualify row_number() over (partition by player_id order by file desc, ordinality desc) = 1
