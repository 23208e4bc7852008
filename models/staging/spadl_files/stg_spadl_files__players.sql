with

actions as (

    select * from {{ ref('stg_spadl_files__events') }}
    where player_id is not null

)

select
    player_id,
    coalesce(min(player_name), substr(player_id, len('spadl:') + 1)) as player_name,
    if(count_if(type_name like 'keeper%') > 0.03 * count(*), 'Goalkeeper', null) as position
from actions
group by player_id
