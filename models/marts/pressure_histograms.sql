with

pressures as (

    select * from {{ ref('int_actions_pressured') }}

),

matches as (

    select * from {{ ref('matches') }}

),

counted as (

    {% for method in pressure_methods() %}
        select
            match_id,
            '{{ method }}' as pressure_method,
            (floor({{ method }}_pressure * 20) + 0.5) / 20 as pressure,
            count(*) as actions
        from pressures
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    matches.competition_id,
    matches.season_id,
    counted.pressure_method,
    counted.pressure,
    sum(counted.actions)::integer as actions
from counted
inner join matches on counted.match_id = matches.match_id
group by all
