{% set attacking_duel, defending_duel, shot = 11, 12, 100 %}

with

events as (

    select * from {{ ref('int_wyscout__events_deduplicated') }}

),

recovered_goals as (

    select * from {{ ref('int_wyscout__goals_recovered') }}

),

event_types as (

    select * from {{ ref('wyscout_event_types') }}

),

-- Where only the beaten keeper's event records a goal, it becomes the shot.
repaired as (

    select
        events.* replace (
            {% for column in ['team_id', 'player_id', 'first_x', 'first_y'] %}
                if(goals.match_id is null, events.{{ column }}, goals.{{ column }})
                    as {{ column }},
            {% endfor %}
            if(goals.match_id is null, events.code, {{ shot }}) as code
        )

    from events
    left join recovered_goals as goals
        on events.file = goals.file and events.file_position = goals.file_position

),

-- The tags stop here, as lists are slow to carry through the sort below.
decoded as (

    select
        repaired.* exclude (repaired.tags),
        list_filter(repaired.tags, lambda id: id between 1201 and 1223)[1]  -- noqa: RF02
            as goal_zone_tag,
        {% for name, id in wyscout_tags().items() %}
            {{ id }} in repaired.tags as has_{{ name }},
        {% endfor %}
        event_types.provider_type,
        event_types.family,
        event_types.type_name as usual_type,
        event_types.bodypart_name as usual_bodypart,
        event_types.pass_kind,
        event_types.duel_kind

    from repaired
    left join event_types on repaired.code = event_types.code

),

in_context as (

    select
        *,
        lead(family) over in_order as next_family,
        lead(player_id) over in_order as next_player_id,
        lag(if(family = 'play', team_id, null) ignore nulls) over in_order = team_id as had_ball,
        lead(if(family = 'play', team_id, null) ignore nulls) over in_order = team_id as keeps_ball,
        case family when 'offside' then team_id when 'play' then '' end as offside_team_id,
        lead(offside_team_id ignore nulls) over in_order = team_id as is_flagged_offside

    from decoded
    window in_order as (partition by match_id, period_id order by time_seconds, file_position)

),

typed as (

    select
        *,
        has_goal and coalesce(family != 'save', true) and not has_own_goal as is_goal,
        case
            when has_own_goal then 'bad_touch'
            when is_goal then if(family = 'play', usual_type, 'shot')
            when family is null or has_fair_play then 'non_action'
            when family = 'save' and has_goal then 'non_action'
            when code = {{ attacking_duel }} and (has_take_on_left or has_take_on_right)
                then 'take_on'
            when family = 'duel' and (has_sliding or (code = {{ defending_duel }} and has_won))
                then 'tackle'
            when family = 'touch' and has_missed_ball then 'bad_touch'
            when family in ('duel', 'touch') and has_interception then 'interception'
            when family = 'touch' and next_family = 'play' and keeps_ball
                then if(next_player_id != player_id, 'pass', 'non_action')
            when family = 'touch' and next_family in ('play', 'out') and had_ball and not keeps_ball
                then 'bad_touch'
            when usual_type = 'corner_crossed' and not has_high
                and (second_x < 84 or second_y not between 19 and 81)
                and (second_x, second_y) not in ((0, 0), (100, 100))
                then 'corner_short'
            else usual_type
        end as type_name

    from in_context

),

final as (

    select
        file,
        file_position,
        event_id,
        match_id,
        period_id,
        time_seconds,
        team_id,
        player_id,
        coalesce('v3 ' || v3_type, provider_type, 'code ' || code, 'no code') as provider_type,
        family is not null as is_known_type,
        coalesce(family = 'offside' or (family = 'save' and has_goal), false) as is_merged,
        type_name,
        case
            when has_own_goal then 'owngoal'
            when is_goal or type_name = 'keeper_save' then 'success'
            when type_name = 'foul' and (has_red or has_second_yellow) then 'red_card'
            when type_name = 'foul' and has_yellow then 'yellow_card'
            when type_name in ('foul', 'bad_touch') or type_name like 'shot%' then 'fail'
            when family = 'play' and is_flagged_offside then 'offside'
            when type_name != 'interception' and has_accurate then 'success'
            when type_name != 'interception' and has_not_accurate then 'fail'
            when keeps_ball then 'success'
            else 'fail'
        end as result_name,
        case
            when has_head_or_body then 'head/other'
            when has_left_foot then 'foot_left'
            when has_right_foot then 'foot_right'
            else coalesce(usual_bodypart, 'foot')
        end as bodypart_name,
        case
            when has_second_yellow then 'second_yellow'
            when has_red then 'red'
            when has_yellow then 'yellow'
        end as card,
        is_goal,
        has_interception and type_name in ('pass', 'cross', 'clearance', 'dribble')
            as starts_with_interception,
        coalesce(pass_kind, 'none') as pass_kind,
        has_high as is_lofted,
        has_through as is_through_ball,
        has_counter_attack as is_counter_attack,
        has_blocked as is_blocked,
        type_name like 'shot%' and (has_accurate or is_goal) as is_on_target,
        case
            when type_name != 'non_action' then null
            when family in ('touch', 'play') or code = {{ attacking_duel }} then 'touch'
            when family = 'duel' and not has_not_accurate then 'touch'
        end as contact,
        duel_kind,
        case when has_won then true when has_lost then false end as is_duel_won,
        receiver_id,
        opponent_id,
        provider_xg,
        goal_zone_tag,
        first_x,
        first_y,
        second_x,
        second_y

    from typed

)

select * from final
