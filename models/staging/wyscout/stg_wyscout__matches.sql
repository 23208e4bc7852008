with

records as (

    select * from {{ ref('base_wyscout__matches') }}

)

-- Of a match listed twice, keep the copy that has been played.
select * exclude (is_played, ordinality)
from records
window copies as (partition by match_id order by is_played desc, file desc, ordinality desc)
qualify row_number() over copies = 1
