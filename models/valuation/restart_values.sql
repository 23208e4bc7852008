{% set prior_restarts = 2 %}

with

states as (

    select * from {{ ref('int_states_valued') }}
    where restart_kind is not null

),

folds as (

    select * from {{ ref('match_folds') }}

),

totals as (

    select
        folds.fold,
        folds.is_training,
        states.restart_kind,
        states.restart_zone,
        count(*) as restarts,
        {{ exact_sum('states.p_scores') }} as p_scores,
        {{ exact_sum('states.p_concedes') }} as p_concedes

    from states
    inner join folds on states.match_id = folds.match_id
    group by all

),

paired as (

    select
        needed.fold,
        needed.restart_kind,
        needed.restart_zone,
        seen.restarts,
        seen.p_scores,
        seen.p_concedes,
        seen.is_training and seen.fold != needed.fold as is_held_out,
        is_held_out and seen.restart_zone = needed.restart_zone as is_in_zone

    from totals as needed
    inner join totals as seen on needed.restart_kind = seen.restart_kind

),

-- A thinly seen zone leans on its kind's mean. Only a kind that no other fold
-- has at all falls back on the fold's own restarts.
estimated as (

    select
        fold,
        restart_kind,
        restart_zone,
        coalesce(sum(restarts) filter (where is_in_zone), 0)::integer as zone_restarts,
        {% for p in ['p_scores', 'p_concedes'] %}
            coalesce(
                {{ exact_sum('if(is_held_out, ' ~ p ~ ', null)') }}
                / sum(restarts) filter (where is_held_out),
                {{ exact_sum(p) }} / sum(restarts)
            ) as kind_{{ p }},
            ({{ exact_sum('if(is_in_zone, ' ~ p ~ ', 0)') }} + {{ prior_restarts }} * kind_{{ p }})
            / (zone_restarts + {{ prior_restarts }}) as zone_{{ p }},
        {% endfor %}

    from paired
    group by fold, restart_kind, restart_zone

)

select
    fold,
    restart_kind,
    restart_zone,
    zone_restarts as restarts,
    zone_p_scores::float as p_scores,
    zone_p_concedes::float as p_concedes
from estimated
