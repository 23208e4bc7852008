with

events as (

    select * from {{ ref('int_wyscout__events_classified') }}

),

goal_zones as (

    select * from {{ ref('wyscout_goal_zones') }}

),

-- Wyscout gives percentages with y running downward, and writes two corners of the
-- pitch for "unknown". Corners and throw-ins really are taken from there.
in_metres as (

    select
        * exclude (first_x, first_y, second_x, second_y),
        type_name like 'shot%' and is_blocked and not is_goal as is_blocked_shot,
        first_x != first_y
        or first_x not in (0, 100)
        or type_name in ('corner_crossed', 'corner_short', 'throw_in') as has_first,
        second_x != second_y or second_x not in (0, 100) as has_second,
        if(has_first, first_x * 105 / 100, null) as from_x,
        if(has_first, (100 - first_y) * 68 / 100, null) as from_y,
        if(has_second, second_x * 105 / 100, null) as to_x,
        if(has_second, (100 - second_y) * 68 / 100, null) as to_y,
        -- A save's second position is the shot's origin. The keeper stands on the
        -- line from there to his goal, at most 3 m out.
        least(3 / greatest({{ distance('to_x', 'to_y - 34') }}, 1), 1) as share_of_shot_line

    from events

),

final as (

    select
        in_metres.match_id,
        in_metres.file,
        in_metres.file_position,
        in_metres.event_id,
        in_metres.period_id,
        in_metres.time_seconds,
        in_metres.team_id,
        in_metres.player_id,
        in_metres.provider_type,
        in_metres.is_known_type,
        in_metres.is_merged,
        in_metres.type_name,
        in_metres.result_name,
        in_metres.bodypart_name,
        case in_metres.type_name
            when 'keeper_save' then in_metres.to_x * in_metres.share_of_shot_line
            else in_metres.from_x
        end as start_x,
        case in_metres.type_name
            when 'keeper_save' then 34 + (in_metres.to_y - 34) * in_metres.share_of_shot_line
            else in_metres.from_y
        end as start_y,
        -- Even where a shot has a second position, it is that of the next event.
        case
            when in_metres.is_blocked_shot then null
            when in_metres.type_name like 'shot%' then if(goal_zones.tag is null, null, 105)
            when in_metres.type_name != 'keeper_save' then in_metres.to_x
        end as end_x,
        case
            when in_metres.is_blocked_shot then null
            when in_metres.type_name like 'shot%' then goal_zones.end_y
            when in_metres.type_name != 'keeper_save' then in_metres.to_y
        end as end_y,
        in_metres.card,
        in_metres.is_goal,
        in_metres.starts_with_interception,
        in_metres.pass_kind,
        in_metres.is_lofted,
        in_metres.is_through_ball,
        in_metres.is_counter_attack,
        in_metres.is_blocked,
        in_metres.is_on_target,
        in_metres.contact,
        in_metres.duel_kind,
        in_metres.is_duel_won,
        in_metres.receiver_id,
        in_metres.opponent_id,
        in_metres.provider_xg,
        case
            when in_metres.type_name not like 'shot%' then null
            when in_metres.is_goal then 'goal'
            when in_metres.is_blocked then 'blocked'
            when goal_zones.zone_name like 'post%' then 'post'
            when in_metres.is_on_target then 'saved'
            else 'off_target'
        end as shot_outcome,
        if(shot_outcome != 'blocked', goal_zones.end_z, null) as end_z

    from in_metres
    left join goal_zones on in_metres.goal_zone_tag = goal_zones.tag

)

select * from final
