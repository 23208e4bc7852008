{{ config(meta={'partition_by': 'match_id'}) }}

with

probabilities as (

    select * from {{ ref('int_valuation__shot_probabilities') }}

),

actions as not materialized (

    select * from {{ ref('actions') }}

),

details as (

    select
        actions.match_id,
        actions.action_id,
        touches.shot_outcome,
        touches.end_z,
        touches.provider_xg

    from {{ ref('int_spadl__touches') }} as touches
    inner join {{ ref('int_spadl__actions') }} as actions
        on touches.match_id = actions.match_id
            and touches.period_id = actions.period_id
            and touches.event_number = actions.event_number
    where touches.shot_outcome is not null

),

appearances as (

    select * from {{ ref('appearances') }}

),

keepers as (

    select spells.*
    from {{ ref('int_spadl__appearances') }} as spells
    semi join appearances
        on spells.match_id = appearances.match_id
            and spells.player_id = appearances.player_id
            and appearances.role = 'goalkeeper'

),

shots as (

    select
        actions.*,
        probabilities.is_penalty,
        probabilities.xg,
        probabilities.is_goal

    from actions
    inner join probabilities
        on actions.match_id = probabilities.match_id
            and actions.action_id = probabilities.action_id

),

build_ups as (

    select
        match_id,
        action_id,
        possession_id,
        player_id,
        action_id - unnest(range(1, 9)) as earlier_id

    from shots

),

-- The side's last action, before the shooter's own run, must be a pass to him.
assists as (

    select
        build_ups.match_id,
        build_ups.action_id,
        earlier.action_id as assist_action_id,
        earlier.player_id as assist_player_id,
        earlier.player_name as assist_player_name

    from build_ups
    inner join actions as earlier
        on build_ups.match_id = earlier.match_id
            and build_ups.earlier_id = earlier.action_id
            and build_ups.possession_id = earlier.possession_id
    where earlier.is_in_possession and earlier.type_name not in ('dribble', 'take_on')
    qualify
        earlier.type_name in {{ pass_types() }} and earlier.result_name = 'success'
        and earlier.player_id != build_ups.player_id
        and coalesce(earlier.receiver_id = build_ups.player_id, true)
        and 1 = row_number() over (
            partition by build_ups.match_id, build_ups.action_id order by earlier.action_id desc
        )

),

faced as (

    select
        shots.match_id,
        shots.action_id,
        arg_max(keepers.player_id, (keepers.on_moment, keepers.player_id)) as keeper_id

    from shots
    inner join keepers
        on shots.match_id = keepers.match_id
            and shots.team_id != keepers.team_id
            and {{ match_moment('shots.period_id', 'shots.time_seconds') }}
            between keepers.on_moment and coalesce(keepers.off_moment, 'infinity')
    group by all

)

select
    shots.match_id,
    shots.action_id,
    shots.period_id,
    shots.time_seconds,
    shots.team_id,
    shots.team_name,
    shots.player_id,
    shots.player_name,
    shots.type_name,
    shots.bodypart_name,
    shots.start_x,
    shots.start_y,
    shots.is_penalty,
    shots.xg,
    shots.is_goal,
    shots.match_minute,
    shots.possession_id,
    shots.phase,
    if(shots.is_goal, 'goal', details.shot_outcome) as outcome,
    shots.end_y,
    details.end_z,
    assists.assist_action_id,
    assists.assist_player_id,
    assists.assist_player_name,
    faced.keeper_id,
    details.provider_xg
from shots
left join details on shots.match_id = details.match_id and shots.action_id = details.action_id
left join assists on shots.match_id = assists.match_id and shots.action_id = assists.action_id
left join faced on shots.match_id = faced.match_id and shots.action_id = faced.action_id
