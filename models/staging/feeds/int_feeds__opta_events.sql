{% set offside_pass, foul, tackle, save, post, attempt_saved, goal = 2, 4, 7, 10, 14, 15, 16 %}
{% set challenge, dispossessed, goal_mouth_z, expected_goals = 45, 50, 103, 321 %}
{% set card, player_off, player_on, retired, returns, set_up = 17, 18, 19, 20, 21, 34 %}
{% set aerial, cross_not_claimed, ball_touch, withdrawn = 44, 53, 61, (37, 43, 47, 84) %}
{% set pass_end, goal_mouth_y, blocked_at = (140, 141), 102, (146, 147) %}

with

events as (

    select * from {{ ref('stg_feeds__events') }}
    where family = 'opta'

),

event_types as (

    select * from {{ ref('feed_event_types') }}
    where family = 'opta'

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

-- The match clock is the time. A timestamp is the coder's, who may work days later.
decoded as (

    select
        events.*,
        event_types.* exclude (event_types.family, event_types.code),
        try_cast(events.code as integer) as type_id,
        events.outcome = '1' as went_well,
        {% for name, id in opta_qualifiers().items() %}
            {{ has_mark(id) }} as has_{{ name }},
        {% endfor %}
        case
            when type_id in {{ withdrawn }} then 0
            when type_id = {{ set_up }} then 1
            when events.period_code between 1 and 5 then events.period_code
            -- Periods 10 to 13 are the breaks after 1 to 4, and 14 to 16 before and after it all.
            when events.period_code between 10 and 13 then events.period_code - 9
            when events.period_code between 14 and 16 then 0
        end::tinyint as period_id,
        case
            when type_id = {{ set_up }} or events.period_code = 5 then 0
            -- WhoScored leaves out some events' seconds.
            else 60 * (events.clock_minute - period_rules.starts_at_minute)
                + coalesce(events.clock_second, max(events.clock_second) over in_minute, 0)
        end as time_seconds,
        events.period_code between 10 and 13 as is_in_break

    from events
    left join event_types on events.code = event_types.code
    left join period_rules on events.period_code = period_rules.period_id
    window in_minute as (
        partition by events.match_id, events.file, events.period_code, events.clock_minute
        order by events.listed_position
    )

),

-- An event that was listed late takes its place by time, if its timestamp bears the clock out.
-- Any other keeps its place in the list, where its neighbours can show its time to be wrong.
confirmed as (

    select
        *,
        abs(stamp_seconds - time_seconds - median(stamp_seconds - time_seconds) over in_period) < 10
            as is_confirmed,
        bool_or(type_id in ({{ returns }}, {{ player_off }})) over player_later as is_accounted_for

    from decoded
    window
        in_period as (partition by match_id, file, period_id),
        player_later as (
            partition by match_id, file, player_id
            order by period_id, time_seconds, listed_position
            rows between 1 following and unbounded following
        )

),

placed as (

    select
        *,
        if(is_confirmed, time_seconds, max(if(is_confirmed, time_seconds, 0)) over (
            partition by match_id, file, period_id order by listed_position
        )) as place

    from confirmed

),

typed as (

    select
        *,
        case
            when type_id = {{ goal }} and has_own_goal then 'bad_touch'
            when type_id in ({{ foul }}, {{ ball_touch }}) and went_well then 'non_action'
            when type_id = {{ save }} and has_outfield_block then 'interception'
            when type_name = 'pass' and has_fair_play then 'non_action'
            else type_name
        end as usual_type

    from placed

)

select
    match_id,
    file,
    row_number() over (
        partition by match_id, file order by period_id, place, listed_position
    ) as place_in_match,
    event_id,
    period_id,
    time_seconds,
    is_in_break,
    team_id,
    player_id,
    coalesce(provider_type, 'type ' || code, 'no type') as provider_type,
    usual_type,
    is_merged or (type_id = {{ foul }} and went_well) as is_merged,
    case
        when type_id = {{ foul }} and went_well then 'fouled'
        when type_id = {{ aerial }} and went_well then 'touch'
        else contact
    end as contact,
    case
        when has_corner_taken or has_direct_corner then 'corner'
        when has_penalty or period_id = 5 then 'penalty'
        when has_throw_in then 'throw_in'
        when has_goal_kick then 'goal_kick'
        when has_free_kick_taken or has_free_kick_shot then 'free_kick'
    end as restart,
    case
        when type_id = {{ goal }} then if(has_own_goal, 'owngoal', 'success')
        when type_id = {{ offside_pass }} then 'offside'
        when usual_type = 'shot' or type_id = {{ cross_not_claimed }} then 'fail'
        -- Opta calls every one of these a success, whoever has the ball after it.
        when usual_type in ('clearance', 'interception') then null
        when went_well then 'success'
        else 'fail'
    end as given_result,
    case
        when has_head or has_head_pass then 'head'
        when has_left_foot then 'foot_left'
        when has_right_foot then 'foot_right'
        when has_other_body_part or has_keeper_throw then 'other'
    end as bodypart_name,
    case
        when type_id != {{ card }} or has_rescinded or has_coach then null
        when has_second_yellow then 'second_yellow'
        when has_red_card then 'red'
        when has_yellow_card then 'yellow'
    end as card,
    case
        when type_id = {{ player_on }} then 'on'
        when type_id = {{ player_off }} then 'off'
        when type_id = {{ retired }} and is_accounted_for is not true then 'off'
    end as change,
    usual_type = 'shot' and has_blocked as is_blocked,
    type_id = {{ attempt_saved }} and not has_blocked as is_saved,
    type_id = {{ post }} as hits_woodwork,
    -- The crossbar is at 38.
    if(is_blocked, null, {{ mark_number(goal_mouth_z) }} * 2.44 / 38) as end_z,
    {{ mark_number(expected_goals) }} as provider_xg,
    duel_kind,
    type_id = {{ tackle }} or (went_well and type_id not in ({{ challenge }}, {{ dispossessed }}))
        as is_duel_won,
    has_cross as is_cross,
    has_cross or has_chipped or has_launch or has_long_ball as is_raised,
    has_launch as is_long,
    has_through_ball as is_through_ball,
    has_fast_break as is_counter_attack,
    -- Percentages, with y running upward. The origin stands for no place.
    if(x = 0 and y = 0, null, x * 1.05) as start_x,
    if(x = 0 and y = 0, null, y * 0.68) as start_y,
    1.05 * case
        when is_blocked then {{ mark_number(blocked_at[0]) }}
        when usual_type = 'shot' then 100
        else {{ mark_number(pass_end[0]) }}
    end as end_x,
    0.68 * case
        when is_blocked then {{ mark_number(blocked_at[1]) }}
        when usual_type = 'shot' then {{ mark_number(goal_mouth_y) }}
        else {{ mark_number(pass_end[1]) }}
    end as end_y
from typed
