with

squads as (

    select * from {{ ref('stg_feeds__squads') }}

),

impect_list as (

    select * from {{ ref('base_feeds__names') }}
    where kind = 'players'

),

mentions as (

    select * from squads
    union all by name
    select
        id as player_id,
        name
    from impect_list

)

select
    player_id,
    coalesce(min(name), min(full_name)) as player_name,
    coalesce(min(full_name), min(name)) as full_name,
    arg_max(position, (is_starter, match_id)) as position,
    max(height_cm) as height_cm
from mentions
group by player_id
having player_name is not null or count(position) > 0
