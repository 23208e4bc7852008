{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

)

-- How much goal a shot from there would have had to aim at, whether or not one followed.
select
    match_id,
    team_id,
    {{ exact_sum(goal_mouth_angle('end_x', 'end_y')) }} as openings
from actions
where
    type_name in ('pass', 'cross', 'dribble', 'take_on')
    and result_name = 'success'
    and not is_goal
    and period_id <= 2
    and {{ distance_to_goal('end_x', 'end_y') }} < 25
group by all
