{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    select * from {{ ref('int_feeds__opta_events') }}
    union all by name
    select * from {{ ref('int_feeds__sportec_events') }}
    union all by name
    select * from {{ ref('int_feeds__kloppy_events') }}

),

-- A card is an event of its own, shown some time after the foul.
in_context as (

    select
        *,
        max(if(is_in_break, null, time_seconds)) over (partition by match_id, file, period_id)
            as period_seconds,
        lead(
            if(usual_type = 'foul' or card is not null, (time_seconds, card), null) ignore nulls
        ) over (
            partition by match_id, file, period_id, player_id order by time_seconds, place_in_match
        ) as next_offence,
        if(next_offence[1] - time_seconds <= 90, next_offence[2], null) as card_to_come

    from events

),

typed as (

    select
        *,
        {{ is_in_box('end_x', 'end_y') }} as ends_in_box,
        case
            when usual_type is null then 'non_action'
            when usual_type = 'shot' and restart = 'penalty' then 'shot_penalty'
            when usual_type = 'shot' and restart = 'free_kick' then 'shot_freekick'
            when usual_type = 'shot' and restart = 'corner' then 'corner_crossed'
            when usual_type != 'pass' then usual_type
            when restart = 'throw_in' then 'throw_in'
            when restart = 'goal_kick' then 'goalkick'
            when restart = 'corner'
                then if(is_raised or ends_in_box, 'corner_crossed', 'corner_short')
            when restart = 'free_kick'
                then if(
                        is_cross or (is_raised and ends_in_box),
                        'freekick_crossed',
                        'freekick_short'
                    )
            when is_cross then 'cross'
            else 'pass'
        end as type_name

    from in_context

)

select
    match_id,
    file,
    row_number() over (
        partition by match_id, file order by place_in_match, is_implied is true
    )::integer as file_position,
    event_id,
    period_id::tinyint as period_id,
    if(is_in_break, period_seconds, time_seconds) as time_seconds,
    team_id,
    player_id,
    change,
    replacement_id,
    provider_type,
    usual_type is not null as is_known_type,
    is_merged is true as is_merged,
    is_implied is true as is_implied,
    type_name,
    if(type_name = 'non_action', contact, null) as contact,
    case
        when given_result = 'owngoal' then 'owngoal'
        when type_name = 'foul' and card_to_come = 'yellow' then 'yellow_card'
        when type_name = 'foul' and card_to_come is not null then 'red_card'
        when type_name in ('foul', 'bad_touch') then 'fail'
        when type_name = 'keeper_save' then 'success'
        else given_result
    end as result_name,
    coalesce(
        bodypart_name, if(type_name like 'keeper%' or type_name = 'throw_in', 'other', 'foot')
    ) as bodypart_name,
    start_x,
    start_y,
    end_x,
    end_y,
    card,
    (usual_type = 'shot' and given_result = 'success') is true as is_goal,
    false as starts_with_interception,
    case
        when type_name != 'pass' then 'none'
        when is_through_ball then 'line_breaking'
        when is_long then 'long'
        when is_raised or bodypart_name = 'head' then 'high'
        else 'ground'
    end as pass_kind,
    (usual_type = 'pass' and type_name != 'pass' and is_raised) is true as is_lofted,
    is_through_ball is true as is_through_ball,
    is_counter_attack is true as is_counter_attack,
    is_blocked is true as is_blocked,
    is_goal or is_saved is true as is_on_target,
    duel_kind,
    is_duel_won,
    opponent_id,
    receiver_id,
    case
        when usual_type != 'shot' then null
        when is_goal then 'goal'
        when is_blocked then 'blocked'
        when is_saved then 'saved'
        when hits_woodwork then 'post'
        else 'off_target'
    end as shot_outcome,
    end_z,
    provider_xg
from typed
