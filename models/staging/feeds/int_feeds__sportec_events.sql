with

events as (

    select * from {{ ref('stg_feeds__events') }}
    where family = 'sportec'

),

event_types as (

    select * from {{ ref('feed_event_types') }}
    where family = 'sportec'

),

-- An event names neither its period nor its direction, but the kick-off before it does.
periods as (

    select
        match_id,
        file,
        case
            when marks['GameSection'] ilike '%penalt%' then 5
            else if(marks['GameSection'] ilike 'first%', 1, 2)
                + if(marks['GameSection'] ilike '%extra%', 2, 0)
        end::tinyint as period_id,
        min(stamp_seconds) filter (where code != 'FinalWhistle') as starts,
        max(stamp_seconds) filter (where code = 'FinalWhistle') as ends,
        arg_min({{ feed_key("marks['TeamLeft']") }}, stamp_seconds) as left_team_id,
        arg_min({{ feed_key("marks['TeamRight']") }}, stamp_seconds) as right_team_id

    from events
    where marks['GameSection'] is not null and (code like 'KickOff%' or code = 'FinalWhistle')
    group by all
    having starts is not null

),

timed as (

    select
        events.*,
        periods.* exclude (periods.match_id, periods.file),
        regexp_extract(events.code, '^(KickOff|ThrowIn|FreeKick|CornerKick|GoalKick|Penalty)/', 1)
            as restart_code,
        regexp_extract(substr(events.code, len(restart_code) + 1), '\w+(/\w+)?') as play_code

    from events
    asof left join periods
        on events.match_id = periods.match_id
            and events.file = periods.file
            and events.stamp_seconds >= periods.starts
            and events.code != 'Delete'

),

typed as (

    select
        timed.*,
        event_types.* exclude (event_types.family, event_types.code),
        timed.play_code = 'TacklingGame' and timed.marks['Type'] = 'ground'
        and coalesce(timed.marks['WinnerResult'], '') != 'fouled' as is_ground_duel,
        case
            when is_ground_duel and timed.marks['WinnerRole'] = 'withoutBallControl' then 'tackle'
            when is_ground_duel and timed.marks['WinnerResult'] = 'dribbledAround' then 'take_on'
            when timed.marks['DefensiveClearance'] = 'true' then 'clearance'
            when timed.marks['Type'] = 'InterceptedBall' then 'interception'
            when timed.marks['Type'] = 'BallHeld' then 'keeper_pick_up'
            else event_types.type_name
        end as usual_type,
        {{ feed_key("coalesce(marks['WinnerTeam'], marks['TeamFouler'], marks['Team'])") }}
            as acting_team_id,
        acting_team_id = timed.left_team_id as plays_left_to_right

    from timed
    left join event_types on timed.play_code = event_types.code

),

-- A pass has no end of its own. The next play gives the place where the ball was received.
in_context as (

    select
        *,
        row_number() over in_order as place_in_match,
        lead(if(usual_type = 'pass', {{ mark_number('X-Source-Position') }}, null)) over in_order
            as received_x,
        lead(if(usual_type = 'pass', {{ mark_number('Y-Source-Position') }}, null)) over in_order
            as received_y,
        lead(restart_code = '') over in_order as play_goes_on,
        lead(case
            when play_code = 'Offside' then acting_team_id
            when usual_type != 'non_action' then ''
        end ignore nulls) over in_order = acting_team_id as is_flagged_offside

    from typed
    window in_order as (
        partition by match_id, file order by code = 'Delete', stamp_seconds, listed_position
    )

),

recorded as (

    select
        match_id,
        file,
        place_in_match,
        event_id,
        if(code = 'Delete', 0, period_id) as period_id,
        stamp_seconds - starts as time_seconds,
        stamp_seconds > ends and usual_type = 'non_action' as is_in_break,
        acting_team_id as team_id,
        coalesce(player_id, {{ feed_key(
            "coalesce(marks['Winner'], marks['Fouler'], marks['PlayerOut'], marks['Player'])"
        ) }}) as player_id,
        {{ feed_key("marks['PlayerIn']") }} as replacement_id,
        if(play_code = 'Substitution', 'off', null) as change,
        coalesce(provider_type, nullif(code, ''), 'no type') as provider_type,
        usual_type,
        is_merged,
        contact,
        case restart_code
            when 'CornerKick' then 'corner'
            when 'Penalty' then 'penalty'
            when 'ThrowIn' then 'throw_in'
            when 'GoalKick' then 'goal_kick'
            when 'FreeKick' then 'free_kick'
        end as restart,
        case
            when play_code = 'OwnGoal' then 'owngoal'
            when usual_type = 'pass' and is_flagged_offside then 'offside'
            when usual_type in ('clearance', 'interception') then null
            when usual_type in ('take_on', 'keeper_pick_up')
                or play_code = 'ShotAtGoal/SuccessfulShot'
                or marks['Evaluation'] like 'successful%'
                or marks['PossessionChange'] = 'true' then 'success'
            else 'fail'
        end as given_result,
        case
            when marks['TypeOfShot'] = 'head' then 'head'
            when marks['TypeOfShot'] = 'leftLeg' then 'foot_left'
            when marks['TypeOfShot'] = 'rightLeg' then 'foot_right'
            when marks['GoalKeeperAction'] = 'throwOut' then 'other'
        end as bodypart_name,
        case if(play_code = 'Caution', lower(marks['CardColor']), null)
            when 'yellow' then 'yellow'
            when 'yellowred' then 'second_yellow'
            when 'red' then 'red'
        end as card,
        play_code = 'ShotAtGoal/BlockedShot' as is_blocked,
        play_code = 'ShotAtGoal/SavedShot' as is_saved,
        play_code = 'ShotAtGoal/ShotWoodWork' as hits_woodwork,
        {{ mark_number('xG') }} as provider_xg,
        case if(play_code = 'TacklingGame', marks['Type'], null)
            when 'air' then 'aerial'
            when 'ground' then 'ground'
        end as duel_kind,
        true as is_duel_won,
        {{ feed_key("coalesce(marks['Loser'], marks['Fouled'])") }} as opponent_id,
        {{ feed_key("marks['Recipient']") }} as receiver_id,
        play_code = 'Play/Cross' as is_cross,
        is_cross or marks['Height'] = 'high' as is_raised,
        marks['GoalKeeperAction'] = 'punt' as is_long,
        marks['Direction'] = 'throughBall' as is_through_ball,
        marks['CounterAttack'] = 'true' as is_counter_attack,
        {{ as_seen_by('x', 'x', 'plays_left_to_right') }} as start_x,
        {{ as_seen_by('y', 'y', 'plays_left_to_right') }} as start_y,
        {% for axis in ['x', 'y'] %}
            if(
                usual_type = 'pass' and play_goes_on,
                {{ as_seen_by('received_' ~ axis, axis, 'plays_left_to_right') }},
                null
            ) as end_{{ axis }},
        {% endfor %}
        if(plays_left_to_right, right_team_id, left_team_id) as other_team_id,
        {{ feed_key("coalesce(marks['GoalKeeper'], marks['Player'])") }} as stopper_id

    from in_context

),

-- A save or a block is no event of its own, but a part of the shot.
stops as (

    select
        match_id,
        file,
        place_in_match,
        event_id || '/stop' as event_id,
        period_id,
        time_seconds,
        other_team_id as team_id,
        nullif(stopper_id, player_id) as player_id,
        provider_type,
        true as is_implied,
        if(is_saved, 'keeper_save', 'interception') as usual_type,
        if(is_saved, 'success', null) as given_result

    from recorded
    where is_saved or is_blocked

)

select * exclude (other_team_id, stopper_id) from recorded  -- noqa: AM07
union all by name
select * from stops
