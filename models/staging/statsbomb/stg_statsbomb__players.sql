with

events as (

    select * from {{ ref('stg_statsbomb__events') }}
    where player_id is not null

),

squads as (

    select * from {{ ref('base_statsbomb__squads') }}

),

sightings as (

    select
        player_id,
        player_name as full_name,
        {{ position_named('position_name') }} as position,
        count(*) as events

    from events
    group by all

    union all by name

    select distinct * exclude (file) from squads

)

-- A player's position is the one in which he has the most events.
select
    player_id,
    coalesce(min(nickname), min(full_name)) as player_name,
    min(full_name) as full_name,
    min(nationality) as nationality,
    first(position order by position is null asc, events desc, position asc) as position
from sightings
where player_id is not null
group by all
