{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    select * from {{ ref('int_spadl__events_in_play') }}
    -- A receipt would give the receiver away, and is not needed to infer him.
    where type_name != 'non_action' or contact != 'receipt' or duel_kind is not null

),

matches as (

    select * from {{ ref('input_matches') }}

),

restart_types as (

    select * from {{ ref('action_types') }}
    where restart_kind is not null

),

sided as (

    select
        events.*,
        events.team_id = matches.home_team_id as is_home,
        coalesce(events.contact != 'pressure', true) as meets_ball,
        restart_types.type_name is not null as is_restart,
        if(is_restart, '', coalesce(events.player_id, '')) as on_ball_id

    from events
    inner join matches on events.match_id = matches.match_id
    left join restart_types on events.type_name = restart_types.type_name

),

in_context as (

    select
        *,
        row_number() over in_order as touch_number,
        count_if(type_name != 'non_action') over in_order as actions_so_far,
        lead(if(is_restart or (is_home and meets_ball), on_ball_id, null) ignore nulls)
            over in_order as next_home_id,
        lead(if(is_restart or (not is_home and meets_ball), on_ball_id, null) ignore nulls)
            over in_order as next_away_id,
        result_name = 'success' and not is_goal and type_name in {{ pass_types() }} as is_received

    from sided
    window in_order as (partition by match_id, period_id order by time_seconds, file_position)

)

select
    match_id,
    period_id,
    touch_number::smallint as touch_number,
    if(type_name = 'non_action', null, actions_so_far)::smallint as event_number,
    time_seconds,
    team_id,
    player_id,
    type_name = 'foul' and bodypart_name != 'other' as is_foul_on_player,
    contact,
    duel_kind,
    if(duel_kind is null, null, is_duel_won) as is_duel_won,
    opponent_id,
    if(is_received, receiver_id, null) as given_receiver_id,
    if(is_received, nullif(nullif(if(is_home, next_home_id, next_away_id), ''), player_id), null)
        as inferred_receiver_id,
    is_under_pressure,
    if(duel_kind is null, null, start_x) as start_x,
    if(duel_kind is null, null, start_y) as start_y,
    shot_outcome,
    strike,
    end_z,
    provider_xg,
    freeze_frame
from in_context
