with

actions as (

    select * from {{ ref('actions') }}
    where type_name in {{ pass_types() }}

),

previous as (

    select * from {{ ref('actions') }}

)

-- A failed pass ends where it was cut out, so its length would give its result away. Its direction
-- does not. One that was blocked on the spot has none, and counts as forward, as every cross does.
select
    actions.match_id,
    actions.action_id,
    split_part(actions.match_id, ':', 1) as provider,
    actions.type_name,
    coalesce(actions.pass_kind, if(actions.is_lofted, 'high', 'ground')) as pass_kind,
    actions.bodypart_name like 'head%' as is_header,
    (2 * least(floor(actions.start_x / 15), 6) + (abs(actions.start_y - 34) > 20)::integer)::tinyint
        as zone,
    case
        when actions.type_name = 'cross' or actions.type_name like '%crossed' then 0
        else least(4, floor(
                degrees(abs(atan2(
                    actions.end_y - actions.start_y, actions.end_x - actions.start_x
                ))) / 30
            ))
    end::tinyint as direction,
    actions.restart_kind is null and coalesce(previous.team_id != actions.team_id, false)
        as follows_opponent,
    actions.is_under_pressure is true as is_pressed,
    actions.result_name = 'success' as is_completed
from actions
left join previous
    on actions.match_id = previous.match_id and actions.action_id = previous.action_id + 1
