{{ config(meta={'partition_by': 'match_id'}) }}

with

touches as (

    select * from {{ ref('int_spadl__touches') }}
    where len(freeze_frame) > 0

),

actions as (

    select * from {{ ref('int_spadl__actions') }}
    where type_name in ('shot', 'shot_freekick')

),

bystanders as (

    select
        actions.match_id,
        actions.action_id,
        actions.start_x,
        actions.start_y,
        touches.is_under_pressure,
        touches.strike,
        unnest(touches.freeze_frame, recursive := true)  -- noqa: AL03

    from touches
    inner join actions
        on touches.match_id = actions.match_id
            and touches.period_id = actions.period_id
            and touches.event_number = actions.event_number

),

-- Seen from the ball, the goal spans an angle, and so does each body in front of it.
sighted as (

    select
        *,
        atan2(30.34 - start_y, 105.1 - start_x) as right_post,
        atan2(37.66 - start_y, 105.1 - start_x) as left_post,
        atan2(y - start_y, x - start_x) as bearing,
        {{ distance('x - start_x', 'y - start_y') }} as gap,
        atan2(if(is_keeper, 1.5, 0.5), gap) as reach,
        greatest(least(bearing + reach, left_post) - greatest(bearing - reach, right_post), 0)
        / (left_post - right_post) as share_covered,
        is_keeper and not is_teammate as is_in_goal,
        not is_keeper and not is_teammate as is_defender

    from bystanders

)

select
    match_id,
    action_id,
    ln(greatest({{ distance_to_goal('start_x', 'start_y') }}, 1)) as log_distance,
    is_under_pressure::integer as pressed,
    coalesce(strike = 'lob', false)::integer as lobbed,
    coalesce(strike = 'volley', false)::integer as volleyed,
    coalesce(strike = 'first_time', false)::integer as first_time,
    coalesce(max(share_covered) filter (where is_in_goal), 0) as keeper_cover,
    (keeper_cover = 0)::integer as open_goal,
    least({{ exact_sum('if(is_in_goal, 0, share_covered)') }}, 1) as body_cover,
    ln(1 + count(*) filter (where is_defender and share_covered > 0)) as defenders_in_line,
    ln(1 + count(*) filter (where is_defender and x > start_x)) as defenders_goal_side,
    ln(1 + count(*) filter (where is_defender and gap < 3)) as defenders_close,
    ln(1 + least(min(gap) filter (where is_defender), 10)) as space,
    ln(1 + least(min(gap) filter (where is_in_goal), 40)) as keeper_gap,
    ln(1 + least(min({{ distance_to_goal('x', 'y') }}) filter (where is_in_goal), 20))
        as keeper_off_line
from sighted
group by match_id, action_id, start_x, start_y, is_under_pressure, strike
