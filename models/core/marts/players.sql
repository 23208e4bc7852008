with

players as (

    select * from {{ ref('input_players') }}

),

appearances as (

    select * from {{ ref('int_spadl__appearances') }}

),

cards as (

    select * from {{ ref('int_spadl__cards') }}
    where player_id is not null

),

involved as (

    select player_id from appearances
    union distinct
    select player_id from cards

)

select
    involved.player_id,
    coalesce(players.player_name, players.full_name, 'Unnamed player ' || involved.player_id)
        as player_name,
    players.full_name,
    {{ searchable('coalesce(players.player_name, players.full_name)') }} as search_name,
    {{ searchable('players.full_name') }} as search_full_name,
    players.position,
    players.birth_date,
    players.foot,
    players.height_cm,
    players.nationality
from involved
left join players on involved.player_id = players.player_id
