with

shots as (

    select * from {{ ref('shots') }}
    where not is_penalty

),

actions as (

    select played.*
    from {{ ref('actions') }} as played
    semi join shots
        on played.match_id = shots.match_id and played.possession_id = shots.possession_id

),

-- A move is the part of a possession in which the ball goes unbroken from player to player.
moves as (

    select
        match_id,
        action_id,
        possession_id,
        player_id,
        is_in_possession and (result_name = 'success' or type_name like 'shot%') as is_link,
        count_if(not is_link) over (partition by match_id, possession_id order by action_id) as move

    from actions

),

-- Only one of a move's shots can score.
chances as (

    select
        moves.match_id,
        moves.possession_id,
        moves.move,
        1 - exp({{ exact_sum('ln(1 - shots.xg)') }}) as xg,
        max(shots.action_id) as last_shot_id,
        list(shots.player_id) || list(shots.assist_player_id) as finishers

    from moves
    inner join shots on moves.match_id = shots.match_id and moves.action_id = shots.action_id
    group by all

)

select distinct
    chances.match_id,
    chances.last_shot_id,
    moves.player_id,
    chances.xg,
    not list_contains(chances.finishers, moves.player_id) as is_build_up
from chances
inner join moves
    on chances.match_id = moves.match_id
        and chances.possession_id = moves.possession_id
        and chances.move = moves.move
        and chances.last_shot_id >= moves.action_id
where moves.is_link
