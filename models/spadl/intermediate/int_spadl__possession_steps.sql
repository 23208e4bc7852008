{{ config(meta={'partition_by': 'match_id'}) }}

{% set transition_seconds, set_piece_seconds = 10, 15 %}

with

actions as not materialized (

    select * from {{ ref('int_spadl__actions') }}

),

-- A run is one side's actions in a row, with no stoppage between them.
openings as (

    select
        *,
        priced_as is not null or team_id != lag(team_id) over in_order as opens_run

    from actions
    window in_order as (partition by match_id order by action_id)

),

in_runs as (

    select
        *,
        count_if(opens_run) over (partition by match_id order by action_id) as run

    from openings

),

runs as (

    select
        match_id,
        run,
        team_id,
        min(action_id) as first_action_id,
        max(max(action_id)) over (partition by match_id) + 1 as match_actions,
        min(time_seconds) as start_seconds,
        arg_min(start_x, action_id) as start_x,
        min(priced_as) as restarted_by,
        bool_or(
            restart_kind in ('corner', 'penalty')
            or type_name in ('freekick_crossed', 'shot_freekick')
            or (restart_kind = 'free_kick' and start_x >= 70)
            or (restart_kind = 'throw_in' and {{ is_in_box('end_x', 'end_y') }})
        ) is true as is_set_piece,
        -- A tackle, a clearance or a lone header does not show that the ball was won.
        sum(case
            when priced_as is not null or type_name like 'shot%' or is_goal then 2
            when type_name in ('keeper_claim', 'keeper_pick_up') and result_name = 'success' then 2
            when bodypart_name like 'head%' and result_name != 'success' then 0
            when type_name in ('pass', 'cross', 'dribble', 'take_on') then 1
        end) >= 2 as has_control

    from in_runs
    group by match_id, run, team_id

),

possessions as (

    select
        *,
        coalesce(restarted_by, case
            when start_x < 35 then 'defensive_third_regain'
            when start_x < 70 then 'middle_third_regain'
            else 'final_third_regain'
        end) as origin

    from runs
    where has_control
    qualify restarted_by is not null
        or team_id != lag(team_id) over (partition by match_id order by run)

),

spans as (

    select
        *,
        row_number() over in_order - 1 as possession_id,
        lead(first_action_id, 1, match_actions) over in_order as next_action_id

    from possessions
    window in_order as (partition by match_id order by run)

),

numbered as (

    select
        *,
        unnest(range(first_action_id, next_action_id)) as action_id

    from spans

)

select
    actions.match_id,
    actions.action_id,
    numbered.possession_id::smallint as possession_id,
    actions.team_id = numbered.team_id as is_in_possession,
    if(actions.action_id = numbered.first_action_id, numbered.origin, null) as origin,
    case
        when numbered.is_set_piece
            and actions.time_seconds - numbered.start_seconds <= {{ set_piece_seconds }}
            then 'set_piece'
        when numbered.restarted_by is null
            and actions.time_seconds - numbered.start_seconds <= {{ transition_seconds }}
            then 'transition'
        when {{ as_seen_by('actions.start_x', 'x', 'is_in_possession') }} < 35 then 'build_up'
        when {{ as_seen_by('actions.start_x', 'x', 'is_in_possession') }} < 70 then 'progression'
        else 'final_third'
    end as phase
from actions
inner join numbered
    on actions.match_id = numbered.match_id and actions.action_id = numbered.action_id
