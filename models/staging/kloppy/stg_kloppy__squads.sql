with

feeds as (

    select * from {{ ref('base_kloppy__matches') }}

),

listed as (

    select
        provider,
        match_id,
        unnest(players) as player

    from feeds

)

select
    match_id,
    provider || ':' || player.team_id as team_id,
    provider || ':' || player.player_id as player_id,
    player.name as player_name,
    player.is_starter,
    case player.position
        when 'Attacker' then 'Forward'
        else nullif(player.position, 'Unknown')
    end as position
from listed
