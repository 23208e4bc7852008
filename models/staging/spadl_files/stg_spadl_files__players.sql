with

actions as (

    select * from {{ ref('stg_spadl_files__events') }}

),

lists as (

    select * from {{ ref('base_spadl_files__lists') }}

),

mentions as (

    select
        player_id,
        min(player_name) as player_name,
        if(count_if(type_name like 'keeper%') > 0.03 * count(*), 'Goalkeeper', null) as position,
        0 as matches

    from actions
    group by player_id

    union all by name

    select
        {{ spadl_key('player_id') }} as player_id,
        player_name,
        nickname,
        {{ position_named('starting_position_name') }} as position,
        count(*) as matches

    from lists
    group by all

)

select
    player_id,
    coalesce(min(nickname), min(player_name), substr(player_id, len('spadl:') + 1)) as player_name,
    min(player_name) as full_name,
    arg_max(position, (matches, position)) as position
from mentions
where player_id is not null
group by player_id
