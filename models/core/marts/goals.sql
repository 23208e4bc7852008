with

goals as (

    select * from {{ ref('int_spadl__goals') }}

),

teams as (

    select * from {{ ref('teams') }}

),

players as (

    select * from {{ ref('players') }}

)

select
    goals.match_id,
    goals.action_id,
    goals.period_id,
    goals.time_seconds,
    goals.team_id,
    teams.team_name,
    goals.player_id,
    players.player_name,
    goals.is_own_goal,
    goals.is_penalty
from goals
left join teams on goals.team_id = teams.team_id
left join players on goals.player_id = players.player_id
