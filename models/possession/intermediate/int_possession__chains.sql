with

shots as (

    select * from {{ ref('shots') }}
    where not is_penalty

),

actions as (

    select * from {{ ref('actions') }}
    where is_in_possession and player_id is not null

),

-- Rebounds are no further chances, as only one of them can score.
chances as (

    select
        match_id,
        possession_id,
        1 - exp({{ exact_sum('ln(1 - xg)') }}) as xg,
        max(action_id) as last_shot_id,
        list(player_id) || list(assist_player_id) as finishers

    from shots
    group by all

)

select distinct
    chances.match_id,
    chances.possession_id,
    actions.player_id,
    chances.xg,
    not list_contains(chances.finishers, actions.player_id) as is_build_up
from chances
inner join actions
    on chances.match_id = actions.match_id
        and chances.possession_id = actions.possession_id
        and chances.last_shot_id >= actions.action_id
