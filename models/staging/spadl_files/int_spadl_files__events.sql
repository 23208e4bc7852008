with

events as (

    {{ without_repeats(ref('stg_spadl_files__events'), ref('int_spadl_files__events_repeated')) }}

),

periods as (

    select * exclude (file) from {{ ref('int_spadl_files__periods_checked') }}

),

timed as (

    select
        events.* replace (events.time_seconds - periods.clock_offset as time_seconds),
        list_contains(periods.turned_team_ids, events.team_id) is not true as plays_forward

    from events
    left join periods on events.match_id = periods.match_id and events.period_id = periods.period_id

)

select
    match_id,
    file,
    file_position,
    coalesce(original_event_id, event_id) as event_id,
    period_id,
    time_seconds,
    team_id,
    player_id,
    coalesce(type_name, given_type) as provider_type,
    type_name is not null as is_known_type,
    false as is_merged,
    coalesce(type_name, 'non_action') as type_name,
    result_name,
    bodypart_name,
    {% for point in ['start_x', 'start_y', 'end_x', 'end_y'] %}
        {{ as_seen_by(point, point[-1], 'plays_forward') }} as {{ point }},
    {% endfor %}
    case result_name when 'yellow_card' then 'yellow' when 'red_card' then 'red' end as card,
    coalesce(type_name like 'shot%' and result_name = 'success', false) as is_goal,
    'none' as pass_kind,
    {% for mark in [
        'starts_with_interception', 'is_lofted', 'is_through_ball', 'is_counter_attack',
        'is_blocked', 'is_on_target',
    ] %}
        false as {{ mark }},
    {% endfor %}
from timed
