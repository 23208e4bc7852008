{{ config(meta={'partition_by': 'file'}) }}

with

squads as (

    select
        file,
        unnest(lineup) as player

    from {{ read_json_files('statsbomb', 'lineups', {
        'lineup': 'struct(player_id varchar, player_name varchar, player_nickname varchar, '
            ~ 'country struct(name varchar))[]',
    }) }}

)

select
    file,
    {{ provider_key('statsbomb', 'player.player_id') }} as player_id,
    player.player_name as full_name,
    player.player_nickname as nickname,
    player.country.name as nationality
from squads
