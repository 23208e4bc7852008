with

events as (

    {{ without_repeats(ref('stg_statsbomb__events'), ref('int_statsbomb__events_repeated')) }}

),

matches as (

    select * from {{ ref('stg_statsbomb__matches') }}

),

event_types as (

    select * from {{ ref('statsbomb_event_types') }}

),

joined as (

    select
        events.*,
        event_types.type_name as usual_type,
        coalesce(event_types.is_merged, false) as is_merged,
        if(events.outcome = 'Incomplete' or events.is_fumbled, null, event_types.contact)
            as contact,
        coalesce(
            if(usual_type = 'shot', matches.shot_cell_yards, matches.cell_yards),
            -- Without its match record, a point shows its own grid.
            if(events.first_x % 1 = 0 and events.first_y % 1 = 0, 1, 0.1)
        ) as cell

    from events
    left join event_types on events.provider_type = event_types.provider_type
    left join matches on events.match_id = matches.match_id

),

typed as (

    select
        *,
        second_x > 102 and second_y between 18 and 62 as ends_in_box,
        case
            when usual_type is null or outcome = 'Injury Clearance' then 'non_action'
            when usual_type = 'shot' and origin = 'Penalty' then 'shot_penalty'
            when usual_type = 'shot' and origin = 'Free Kick' then 'shot_freekick'
            when usual_type = 'shot' and origin = 'Corner' then 'corner_crossed'
            when usual_type = 'keeper_claim' and outcome = 'Clear' then 'clearance'
            when usual_type != 'pass' then usual_type
            when origin = 'Throw-in' then 'throw_in'
            when origin = 'Goal Kick' then 'goalkick'
            when origin = 'Corner'
                then if(height = 'High Pass' or ends_in_box, 'corner_crossed', 'corner_short')
            when origin = 'Free Kick'
                then if(
                        height != 'Ground Pass' and ends_in_box,
                        'freekick_crossed',
                        'freekick_short'
                    )
            when is_cross then 'cross'
            else 'pass'
        end as type_name

    from joined

),

final as (

    select
        match_id,
        file,
        file_position,
        event_id,
        period_id,
        time_seconds,
        team_id,
        player_id,
        provider_type,
        usual_type is not null as is_known_type,
        is_merged,
        type_name,
        case card_name
            when 'Yellow Card' then 'yellow'
            when 'Second Yellow' then 'second_yellow'
            when 'Red Card' then 'red'
        end as card,
        coalesce(usual_type = 'shot' and outcome = 'Goal', false) as is_goal,
        case
            when provider_type = 'Own Goal Against' then 'owngoal'
            when is_goal or type_name = 'keeper_save' then 'success'
            when type_name = 'foul' and card = 'yellow' then 'yellow_card'
            when type_name = 'foul' and card is not null then 'red_card'
            when usual_type in ('shot', 'foul', 'bad_touch') then 'fail'
            when outcome = 'Pass Offside' then 'offside'
            when outcome in ('Incomplete', 'Out', 'Unknown', 'Fail') or outcome like 'Lost%'
                then 'fail'
            when type_name = 'clearance' or (type_name = 'interception' and outcome is null)
                then null
            when type_name in ('tackle', 'take_on') and outcome is null then 'fail'
            else 'success'
        end as result_name,
        case
            when body_part = 'Left Foot' then 'foot_left'
            when body_part = 'Right Foot' then 'foot_right'
            when body_part = 'Head' then 'head'
            when body_part in ('Keeper Arm', 'Other') or type_name = 'throw_in' then 'other'
            when type_name like 'keeper%' then 'other'
            else 'foot'
        end as bodypart_name,
        -- The centre of the numbered cell, on a pitch of 120 by 80 yards with y running downward.
        (first_x - cell / 2) * 105 / 120 as start_x,
        68 - (first_y - cell / 2) * 68 / 80 as start_y,
        (second_x - cell / 2) * 105 / 120 as end_x,
        68 - (second_y - if(end_z_yards is null, cell, 0.1) / 2) * 68 / 80 as end_y,
        coalesce(origin = 'Interception', false) and type_name != 'non_action'
            as starts_with_interception,
        case
            when type_name != 'pass' then 'none'
            when is_through_ball then 'line_breaking'
            when height = 'High Pass' then 'high'
            else 'ground'
        end as pass_kind,
        coalesce(type_name != 'pass' and height = 'High Pass', false) as is_lofted,
        is_through_ball,
        -- StatsBomb marks a whole possession as a counter once it has seen how it ends.
        false as is_counter_attack,
        coalesce(outcome = 'Blocked', false) as is_blocked,
        coalesce(usual_type = 'shot' and outcome in ('Goal', 'Saved', 'Saved to Post'), false)
            as is_on_target,
        contact,
        case
            when won_header or provider_type = 'Duel: Aerial Lost' then 'aerial'
            when provider_type = '50/50' then 'loose'
            when provider_type in ('Duel: Tackle', 'Dribble', 'Dribbled Past', 'Dispossessed')
                then 'ground'
        end as duel_kind,
        (
            won_header or provider_type = 'Duel: Tackle'
            or outcome in ('Complete', 'Won', 'Success To Team')
        ) is true as is_duel_won,
        receiver_id,
        is_under_pressure,
        case
            when usual_type != 'shot' then null
            when is_goal then 'goal'
            when is_blocked then 'blocked'
            when is_on_target then 'saved'
            when outcome = 'Post' then 'post'
            else 'off_target'
        end as shot_outcome,
        end_z_yards * 0.9144 as end_z,
        provider_xg,
        strike,
        list_transform(freeze_frame, lambda other: {  -- noqa: disable=RF01
            'x': (other.location[1] * 105 / 120)::float,
            'y': (68 - other.location[2] * 68 / 80)::float,
            'is_teammate': other.teammate,
            'is_keeper': other.position.name = 'Goalkeeper'
        }) as freeze_frame

    from typed

)

select * from final
