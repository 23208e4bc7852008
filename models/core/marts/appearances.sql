with

appearances as (

    select * from {{ ref('int_spadl__appearances') }}

),

teams as (

    select * from {{ ref('teams') }}

),

players as (

    select * from {{ ref('players') }}

)

select
    appearances.match_id,
    appearances.team_id,
    teams.team_name,
    appearances.player_id,
    players.player_name,
    appearances.is_starter,
    appearances.minutes
from appearances
left join teams on appearances.team_id = teams.team_id
left join players on appearances.player_id = players.player_id
