with

squads as (

    select * from {{ ref('stg_kloppy__squads') }}

)

select
    player_id,
    min(player_name) as player_name,
    min(player_name) as full_name,
    first(position order by position is null asc, match_id desc) as position
from squads
group by all
