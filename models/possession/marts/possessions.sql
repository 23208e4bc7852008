{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_possession__counted_actions') }}

),

steps as (

    select * from {{ ref('int_spadl__possession_steps') }}

),

shots as (

    select * from {{ ref('shots') }}

),

goals as (

    select * from {{ ref('goals') }}

),

spells as (

    select
        match_id,
        possession_id,
        period_id,
        min(action_id) as first_action_id,
        max(action_id) as last_action_id,
        min(match_minute) as match_minute,
        min(time_seconds) as start_seconds,
        max(time_seconds) as last_seconds,
        min(team_id) filter (where is_in_possession) as team_id,
        min(team_name) filter (where is_in_possession) as team_name,
        arg_min(start_x, action_id) as start_x,
        max(if(is_completed, greatest(start_x, end_x), start_x)) filter (where is_in_possession)
            as furthest_x,
        count_if(is_in_possession and is_completed)::integer as passes,
        {{ exact_sum('if(is_in_possession, vaep_value, 0)') }} as vaep_value

    from actions
    group by all

),

chances as (

    select
        match_id,
        possession_id,
        count(*)::integer as shots,
        {{ exact_sum('xg') }} as xg

    from shots
    group by all

),

scored as (

    select distinct
        goals.match_id,
        steps.possession_id,
        goals.team_id

    from goals
    inner join steps on goals.match_id = steps.match_id and goals.action_id = steps.action_id

),

in_order as (

    select
        spells.*,
        steps.origin,
        lead(spells.team_id) over in_period as next_team_id,
        lead(if(steps.origin like '%regain', spells.start_seconds, null)) over in_period
            as lost_seconds

    from spells
    inner join steps
        on spells.match_id = steps.match_id
            and spells.first_action_id = steps.action_id
            and steps.origin is not null
    window in_period as (
        partition by spells.match_id, spells.period_id order by spells.possession_id
    )

)

select
    in_order.match_id,
    in_order.possession_id,
    in_order.period_id,
    in_order.match_minute,
    in_order.team_id,
    in_order.team_name,
    in_order.origin,
    in_order.first_action_id,
    in_order.last_action_id,
    (coalesce(in_order.lost_seconds, in_order.last_seconds) - in_order.start_seconds)::float
        as seconds,
    in_order.passes,
    in_order.start_x,
    in_order.furthest_x,
    coalesce(chances.shots, 0) as shots,
    coalesce(chances.xg, 0) as xg,
    in_order.vaep_value,
    case
        when scored.team_id = in_order.team_id then 'goal'
        when scored.team_id is not null then 'own_goal'
        when chances.shots > 0 then 'shot'
        when in_order.next_team_id = in_order.team_id then 'restart_won'
        when in_order.next_team_id is null then 'period_end'
        else 'lost'
    end as outcome
from in_order
left join chances
    on in_order.match_id = chances.match_id and in_order.possession_id = chances.possession_id
left join scored
    on in_order.match_id = scored.match_id and in_order.possession_id = scored.possession_id
