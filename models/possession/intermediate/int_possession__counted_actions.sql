with

actions as (

    select * from {{ ref('actions') }}

),

action_values as (

    select * from {{ ref('action_values') }}

),

action_types as (

    select * from {{ ref('action_types') }}

)

select
    actions.*,
    action_values.vaep_value,
    action_values.offensive_value,
    action_values.defensive_value,
    action_types.family,
    actions.type_name in {{ pass_types() }} as is_pass,
    is_pass and actions.result_name = 'success' as is_completed,
    is_completed and actions.restart_kind is null as is_open_play_pass,
    -- Ten yards forward, or into the box.
    actions.end_x - actions.start_x >= 9.15 or (
        {{ is_in_box('actions.end_x', 'actions.end_y') }}
        and not {{ is_in_box('actions.start_x', 'actions.start_y') }}
    ) as gains_ground,
    is_open_play_pass and gains_ground and actions.start_x >= 42 as is_progressive_pass,
    actions.type_name = 'dribble' and actions.result_name = 'success' and gains_ground
    and actions.end_x >= 52.5 as is_progressive_carry,
    is_open_play_pass and actions.type_name = 'pass'
    and {{ distance_to_goal('actions.end_x', 'actions.end_y') }} <= 18.29 as is_deep_completion
from actions
inner join action_values
    on actions.match_id = action_values.match_id and actions.action_id = action_values.action_id
inner join action_types on actions.type_name = action_types.type_name
