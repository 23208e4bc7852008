with

-- kloppy takes the direction of play and a period's start on trust from the metadata.
events as (

    select
        * replace (
            -- It also takes DataFactory's own goals for goals.
            if(provider = 'datafactory' and marks['raw_type'] = '10', 'OWN_GOAL', outcome)
                as outcome
        ),
        min(clock_second) over in_period as first_second,
        sum(if(code = 'SHOT', sign(x - 0.5), 0)) over in_period >= 0 as plays_forward

    from {{ ref('stg_feeds__events') }}
    where family = 'kloppy'
    window in_period as (partition by match_id, file, period_code)

),

event_types as (

    select * from {{ ref('feed_event_types') }}
    where family = 'kloppy'

)

select
    events.match_id,
    events.file,
    events.listed_position as place_in_match,
    -- A row that kloppy adds has the id of the event that it came from.
    events.event_id || if(events.marks['is_implied'] = 'true', '/' || events.listed_position, '')
        as event_id,
    events.period_code::tinyint as period_id,
    events.clock_second - if(
        events.first_second between -30 and 0 or events.first_second > 2400, events.first_second, 0
    ) as time_seconds,
    events.team_id,
    events.player_id,
    {{ feed_key("events.marks['replacement']") }} as replacement_id,
    if(events.code = 'SUBSTITUTION', 'off', null) as change,
    coalesce(
        if(events.code = 'GENERIC', events.marks['name'], event_types.provider_type), events.code
    ) as provider_type,
    events.marks['is_implied'] = 'true' as is_implied,
    case
        when events.outcome = 'OWN_GOAL' then 'bad_touch'
        when events.code = 'DUEL' and {{ has_mark('AERIAL', 'LOOSE_BALL') }} then 'non_action'
        when events.code = 'DUEL' and coalesce(events.outcome, '') != 'WON' then 'non_action'
        when events.code != 'GOALKEEPER' then event_types.type_name
        when {{ has_mark('SAVE') }} then 'keeper_save'
        when {{ has_mark('PUNCH') }} then 'keeper_punch'
        when {{ has_mark('PICK_UP') }} then 'keeper_pick_up'
        else event_types.type_name
    end as usual_type,
    event_types.is_merged,
    event_types.contact,
    case
        when {{ has_mark('CORNER_KICK') }} then 'corner'
        when {{ has_mark('PENALTY') }} then 'penalty'
        when {{ has_mark('THROW_IN') }} then 'throw_in'
        when {{ has_mark('GOAL_KICK') }} then 'goal_kick'
        when {{ has_mark('FREE_KICK') }} then 'free_kick'
    end as restart,
    case
        when events.outcome = 'OWN_GOAL' then 'owngoal'
        when events.outcome = 'OFFSIDE' then 'offside'
        when events.outcome in ('COMPLETE', 'GOAL', 'SUCCESS', 'WON') then 'success'
        when events.outcome is not null or usual_type in ('pass', 'shot') then 'fail'
    end as given_result,
    case
        when {{ has_mark('LEFT_FOOT') }} then 'foot_left'
        when {{ has_mark('RIGHT_FOOT') }} then 'foot_right'
        when {{ has_mark('HEAD', 'HEAD_PASS') }} then 'head'
        when {{ has_mark('OTHER', 'HAND_PASS') }} then 'other'
    end as bodypart_name,
    case events.marks['card']
        when 'FIRST_YELLOW' then 'yellow'
        when 'SECOND_YELLOW' then 'second_yellow'
        when 'RED' then 'red'
    end as card,
    events.outcome = 'BLOCKED' as is_blocked,
    events.outcome = 'SAVED' as is_saved,
    events.outcome = 'POST' as hits_woodwork,
    case
        when events.code != 'DUEL' then null
        when {{ has_mark('AERIAL') }} then 'aerial'
        when {{ has_mark('LOOSE_BALL') }} then 'loose'
        else 'ground'
    end as duel_kind,
    nullif(events.outcome, 'NEUTRAL') = 'WON' as is_duel_won,
    {{ feed_key("events.marks['receiver']") }} as receiver_id,
    {{ has_mark('CROSS') }} as is_cross,
    {{ has_mark('CROSS', 'CHIPPED_PASS', 'HIGH_PASS') }} as is_raised,
    {{ has_mark('LAUNCH') }} as is_long,
    {{ has_mark('THROUGH_BALL') }} as is_through_ball,
    {{ has_mark('counter_attack') }} as is_counter_attack,
    -- Shares of the pitch, with y running downward.
    105 * if(events.plays_forward, events.x, 1 - events.x) as start_x,
    68 * if(events.plays_forward, 1 - events.y, events.y) as start_y,
    105 * if(events.plays_forward, {{ mark_number('end_x') }}, 1 - {{ mark_number('end_x') }})
        as end_x,
    68 * if(events.plays_forward, 1 - {{ mark_number('end_y') }}, {{ mark_number('end_y') }})
        as end_y
from events
left join event_types on events.code = event_types.code
