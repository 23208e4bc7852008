{#- What the state before each kind of restart is worth, from other folds' restarts. -#}
{% macro price_restarts(states, starter=none) -%}
{%- set prior_restarts, starter_restarts = 2, 3 -%}
with

totals as (

    select
        folds.fold,
        states.restart_kind,
        states.restart_zone,
        count(*) as restarts,
        {{ exact_sum('states.p_scores') }} as p_scores,
        {{ exact_sum('states.p_concedes') }} as p_concedes

    from {{ states }} as states
    inner join {{ ref('int_training__folds') }} as folds on states.match_id = folds.match_id
    where states.restart_kind is not null and folds.is_training
    group by all
    {%- if starter %}

    -- The starter's values count as a few restarts each, for the fold -1 - n that they suit.
    union all

    select -1 - fold, restart_kind, restart_zone, {{ starter_restarts }},
        {{ starter_restarts }} * p_scores, {{ starter_restarts }} * p_concedes
    from {{ starter }}
    where restart_zone >= 0 and (select models.starter is not null from {{ ref('model_version') }} as models)
    {%- endif %}

),

-- Every fold prices every zone that training saw. Zone -1 stands for any other.
needed as (

    select distinct
        unnest(range(models.model_folds))::integer as fold,
        totals.restart_kind,
        zones.restart_zone::smallint as restart_zone

    from totals
    cross join unnest([totals.restart_zone, -1]) as zones (restart_zone)
    cross join {{ ref('model_version') }} as models

),

paired as (

    select
        needed.fold,
        needed.restart_kind,
        needed.restart_zone,
        seen.restarts,
        seen.p_scores,
        seen.p_concedes,
        if(seen.fold < 0, -1 - seen.fold = needed.fold % 2, seen.fold != needed.fold) as is_held_out,
        is_held_out and seen.restart_zone = needed.restart_zone as is_in_zone

    from needed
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
        coalesce(
            {{ exact_sum('if(is_held_out, p_scores, null)') }}
            / sum(restarts) filter (where is_held_out),
            {{ exact_sum('p_scores') }} / sum(restarts)
        ) as kind_p_scores,
        ({{ exact_sum('if(is_in_zone, p_scores, 0)') }} + {{ prior_restarts }} * kind_p_scores)
        / (zone_restarts + {{ prior_restarts }}) as zone_p_scores,
        coalesce(
            {{ exact_sum('if(is_held_out, p_concedes, null)') }}
            / sum(restarts) filter (where is_held_out),
            {{ exact_sum('p_concedes') }} / sum(restarts)
        ) as kind_p_concedes,
        ({{ exact_sum('if(is_in_zone, p_concedes, 0)') }} + {{ prior_restarts }} * kind_p_concedes)
        / (zone_restarts + {{ prior_restarts }}) as zone_p_concedes,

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
{%- endmacro %}
