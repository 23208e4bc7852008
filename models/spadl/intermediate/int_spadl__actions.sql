{{ config(meta={'partition_by': 'match_id'}) }}

{% set has_no_travel = "type_name in ('foul', 'keeper_save', 'keeper_claim', 'keeper_pick_up')" %}

with

events as (

    select * from {{ ref('int_spadl__events_in_play') }}
    -- A recovery is no action, but a carry may start from it.
    where type_name != 'non_action' or (contact = 'recovery' and start_x is not null)

),

action_types as (

    select * from {{ ref('action_types') }}

),

on_pitch as (

    select
        events.* replace (
            {{ clamp('events.start_x', 0, 105) }} as start_x,
            {{ clamp('events.start_y', 0, 68) }} as start_y,
            {% for axis, edge in [('x', 105), ('y', 68)] %}
                {{ clamp(
                    "if(events.type_name = 'non_action', events.start_%s, events.end_%s)"
                    % (axis, axis), 0, edge
                ) }} as end_{{ axis }},
            {% endfor %}
        ),
        action_types.restart_kind,
        action_types.is_shot,
        action_types.can_end_carry

    from events
    inner join action_types on events.type_name = action_types.type_name

),

-- The ball's last and next recorded places, in the acting team's direction.
in_context as (

    select
        *,
        count_if(type_name != 'non_action') over in_order as event_number,
        lag(team_id) over in_order = team_id as follows_own_team,
        lead(team_id) over in_order = team_id as precedes_own_team,
        {{ as_seen_by('lag(end_x) over in_order', 'x', 'follows_own_team') }} as previous_x,
        {{ as_seen_by(
            'lead(if(restart_kind is null, start_x, null)) over in_order',
            'x', 'precedes_own_team'
        ) }} as next_x,
        {{ as_seen_by('lag(end_y) over in_order', 'y', 'follows_own_team') }} as previous_y,
        {{ as_seen_by(
            'lead(if(restart_kind is null, start_y, null)) over in_order',
            'y', 'precedes_own_team'
        ) }} as next_y,
        lag(time_seconds) over in_order as previous_seconds,
        lag(type_name = 'non_action' or result_name is null or result_name = 'success')
            over in_order as follows_success,
        lag(
            if(type_name = 'non_action', null, (is_goal or result_name = 'owngoal') is true)
            ignore nulls
        ) over in_order is not false as follows_break,
        -- Replays hide many kick-offs, and then the first action recorded is some later one.
        follows_break and type_name = 'pass' and not starts_with_interception
        and coalesce(follows_own_team = lag(result_name = 'owngoal') over in_order, true)
        and coalesce({{ distance('start_x - 52.5', 'start_y - 34') }} <= 10, true) as is_kick_off

    from on_pitch
    window in_order as (partition by match_id, period_id order by time_seconds, file_position)

),

located as (

    select
        *,
        case
            when type_name = 'goalkick' then 5.5
            when type_name = 'shot_penalty' then 94
            when is_kick_off then coalesce(start_x, 52.5)
            when type_name = 'keeper_save' then coalesce(start_x, 0)
            else coalesce(start_x, previous_x, end_x, 52.5)
        end as from_x,
        case
            when result_name = 'owngoal' then 0
            when is_goal then 105
            when {{ has_no_travel }} then from_x
            when end_x is not null then end_x
            when is_blocked then from_x
            when is_shot then 105
            when type_name like '%cross%' then coalesce(next_x, 94)
            else coalesce(next_x, from_x)
        end as to_x,
        case
            when type_name in ('goalkick', 'shot_penalty') then 34
            when is_kick_off or type_name = 'keeper_save' then coalesce(start_y, 34)
            else coalesce(start_y, previous_y, end_y, 34)
        end as from_y,
        case
            when result_name = 'owngoal' or (is_goal and not is_shot) then 34
            when is_goal then {{ clamp('coalesce(end_y, 34)', 30.34, 37.66) }}
            when {{ has_no_travel }} then from_y
            when end_y is not null then end_y
            when is_blocked then from_y
            when is_shot then 34
            when type_name like '%cross%' then coalesce(next_y, 34)
            else coalesce(next_y, from_y)
        end as to_y,
        -- Recorded points only: an imputed one leaves the distance null.
        follows_own_team and follows_success and not follows_break
        and can_end_carry and not starts_with_interception
        and bodypart_name not like 'head%'
        and time_seconds - previous_seconds < 10
        and {{ distance('start_x - previous_x', 'start_y - previous_y') }} between 3 and 60
            as ends_carry

    from in_context
    where type_name != 'non_action'

),

-- An event is its own action, after a carry or an interception where there was one.
steps as (

    select
        *,
        unnest(case
            when ends_carry then ['dribble', null]
            when starts_with_interception then ['interception', null]
            else [null]
        end) as lead_in,
        lead_in is null as is_event,
        coalesce(lead_in = 'dribble', false) as is_carry

    from located

),

final as (

    select
        match_id,
        (row_number() over (
            partition by match_id order by period_id, time_seconds, file_position, is_event
        ) - 1)::integer as action_id,
        if(is_carry, null, event_id) as original_event_id,
        period_id,
        if(is_carry, (previous_seconds + time_seconds) / 2, time_seconds) as time_seconds,
        team_id,
        player_id,
        coalesce(lead_in, type_name) as type_name,
        -- Where the provider gives no result, the side that plays next shows it.
        if(is_event, coalesce(result_name, if(precedes_own_team, 'success', 'fail')), 'success')
            as result_name,
        if(is_carry, 'foot', bodypart_name) as bodypart_name,
        if(is_carry, previous_x, from_x)::float as start_x,
        if(is_carry, previous_y, from_y)::float as start_y,
        if(is_event, to_x, from_x)::float as end_x,
        if(is_event, to_y, from_y)::float as end_y,
        is_carry as is_synthetic,
        is_event and is_goal as is_goal,
        if(is_kick_off, 'kick_off', restart_kind) as restart_kind,
        -- Whatever comes first after a goal or an interval has a kick-off as the state before it.
        if(
            follows_break and is_event != starts_with_interception,
            coalesce(steps.restart_kind, 'kick_off'),
            steps.restart_kind
        ) as priced_as,
        -- Bands of 7 m along the pitch; a free kick's worth also depends on how wide it is.
        case priced_as
            when 'kick_off' then if(is_kick_off, 0, 1)
            when 'throw_in' then floor(from_x / 7)
            when 'free_kick' then floor(from_x / 7) * 10 + floor(abs(from_y - 34) / 12)
            else 0
        end::smallint as restart_zone,
        if(is_event, pass_kind, 'none') as pass_kind,
        is_event and is_on_target as is_on_target,
        is_event and is_lofted as is_lofted,
        is_event and is_through_ball as is_through_ball,
        is_counter_attack,
        if(is_event, event_number, null)::smallint as event_number

    from steps

)

select * from final
