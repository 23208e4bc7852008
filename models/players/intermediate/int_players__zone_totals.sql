{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

action_values as (

    select * from {{ ref('action_values') }}

)

select
    actions.match_id,
    actions.player_id,
    least(floor(actions.start_x * 6 / 105), 5)::tinyint as x_zone,
    least(floor(actions.start_y * 5 / 68), 4)::tinyint as y_zone,
    count(*)::integer as actions,
    {{ exact_sum('action_values.vaep_value') }} as vaep_value
from actions
inner join action_values
    on actions.match_id = action_values.match_id and actions.action_id = action_values.action_id
group by all
