with

records as (

    select * from {{ ref('base_wyscout__players') }}

)

select * exclude (file, ordinality)
from records
qualify row_number() over (
        partition by player_id order by ordinality = 0 asc, file desc, ordinality desc, position asc
    ) = 1
