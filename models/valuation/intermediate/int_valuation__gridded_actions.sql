with

actions as (

    select * from {{ ref('int_spadl__actions') }}
    where type_name in ('pass', 'cross', 'dribble', 'take_on', 'shot')

)

select
    match_id,
    action_id,
    {{ threat_cell('start_x', 'start_y') }} as start_cell,
    {{ threat_cell('end_x', 'end_y') }} as end_cell,
    case
        when is_goal then 'goal'
        when type_name = 'shot' then 'miss'
        when result_name = 'success' then 'moved'
        else 'lost'
    end as outcome
from actions
