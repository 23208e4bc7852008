with

cards as (

    select * from {{ ref('int_spadl__cards') }}

),

teams as (

    select * from {{ ref('teams') }}

),

players as (

    select * from {{ ref('players') }}

)

select
    cards.match_id,
    cards.card_number,
    cards.period_id,
    cards.time_seconds,
    cards.team_id,
    teams.team_name,
    cards.player_id,
    players.player_name,
    cards.card,
    cards.reduces_team
from cards
left join teams on cards.team_id = teams.team_id
left join players on cards.player_id = players.player_id
