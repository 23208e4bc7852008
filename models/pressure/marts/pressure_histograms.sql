with

pressures as (

    select * from {{ ref('int_pressure__actions') }}

),

matches as (

    select * from {{ ref('matches') }}

),

counted as (

    select
        match_id,
        'tightness' as pressure_method,
        (floor(tightness_pressure * 20) + 0.5) / 20 as pressure,
        count(*) as actions
    from pressures
    group by all
    union all
    select
        match_id,
        'leverage' as pressure_method,
        (floor(leverage_pressure * 20) + 0.5) / 20 as pressure,
        count(*) as actions
    from pressures
    group by all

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
