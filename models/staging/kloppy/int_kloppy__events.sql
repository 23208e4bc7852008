with

events as (

    select * from {{ ref('stg_kloppy__events') }}

),

typed as (

    select
        *,
        coalesce(result = 'OWN_GOAL', false) as is_own_goal,
        coalesce(result = 'GOAL', false) as is_goal,
        list_has_any(qualifiers, ['CROSS', 'CHIPPED_PASS', 'HIGH_PASS']) as is_raised,
        case
            when is_own_goal or kind = 'MISCONTROL' then 'bad_touch'
            when 'CORNER_KICK' in qualifiers and kind in ('PASS', 'SHOT')
                then if(is_raised or kind = 'SHOT', 'corner_crossed', 'corner_short')
            when kind = 'SHOT' and 'PENALTY' in qualifiers then 'shot_penalty'
            when kind = 'SHOT' then if('FREE_KICK' in qualifiers, 'shot_freekick', 'shot')
            when kind = 'PASS' and 'THROW_IN' in qualifiers then 'throw_in'
            when kind = 'PASS' and 'GOAL_KICK' in qualifiers then 'goalkick'
            when kind = 'PASS' and 'FREE_KICK' in qualifiers
                then if(is_raised and end_x > 88, 'freekick_crossed', 'freekick_short')
            when kind = 'PASS' then if('CROSS' in qualifiers, 'cross', 'pass')
            when kind = 'DUEL' and 'LOOSE_BALL' not in qualifiers and 'AERIAL' not in qualifiers
                then 'tackle'
            when kind = 'GOALKEEPER' and 'PUNCH' in qualifiers then 'keeper_punch'
            when kind = 'GOALKEEPER' and 'PICK_UP' in qualifiers then 'keeper_pick_up'
            when kind = 'GOALKEEPER' then if('SAVE' in qualifiers, 'keeper_save', 'keeper_claim')
            when kind = 'INTERCEPTION' or name = 'block' then 'interception'
            when kind = 'CARRY' then 'dribble'
            when kind = 'TAKE_ON' then 'take_on'
            when kind = 'CLEARANCE' then 'clearance'
            when kind = 'FOUL_COMMITTED' then 'foul'
            else 'non_action'
        end as type_name

    from events

)

select
    match_id,
    file,
    file_position,
    event_id,
    period_id,
    time_seconds,
    team_id,
    player_id,
    if(kind = 'GENERIC', name, lower(kind)) as provider_type,
    name != 'unknown' as is_known_type,
    kind in ('CARD', 'SUBSTITUTION') as is_merged,
    type_name,
    case
        when is_own_goal then 'owngoal'
        when result = 'OFFSIDE' then 'offside'
        when type_name in ('foul', 'bad_touch') then 'fail'
        when result is null or result in ('COMPLETE', 'GOAL', 'SUCCESS', 'WON') then 'success'
        else 'fail'
    end as result_name,
    case
        when 'LEFT_FOOT' in qualifiers then 'foot_left'
        when 'RIGHT_FOOT' in qualifiers then 'foot_right'
        when 'HEAD' in qualifiers then 'head'
        when 'OTHER' in qualifiers or kind = 'GOALKEEPER' or type_name = 'throw_in' then 'other'
        else 'foot'
    end as bodypart_name,
    -- Some feeds place an own goal as the side that gains it would see it.
    {{ as_seen_by('start_x', 'x', 'not (is_own_goal and typed.start_x > 52.5)') }} as start_x,
    {{ as_seen_by('start_y', 'y', 'not (is_own_goal and typed.start_x > 52.5)') }} as start_y,
    end_x,
    end_y,
    case card
        when 'FIRST_YELLOW' then 'yellow'
        when 'SECOND_YELLOW' then 'second_yellow'
        when 'RED' then 'red'
    end as card,
    is_goal,
    false as starts_with_interception,
    case
        when type_name != 'pass' then 'none'
        when 'THROUGH_BALL' in qualifiers then 'line_breaking'
        when 'LAUNCH' in qualifiers then 'long'
        when is_raised or 'HEAD' in qualifiers then 'high'
        else 'ground'
    end as pass_kind,
    type_name != 'pass' and 'CHIPPED_PASS' in qualifiers as is_lofted,
    'THROUGH_BALL' in qualifiers as is_through_ball,
    'counter_attack' in qualifiers as is_counter_attack,
    coalesce(result = 'BLOCKED', false) as is_blocked,
    coalesce(result in ('GOAL', 'SAVED'), false) as is_on_target
from typed
