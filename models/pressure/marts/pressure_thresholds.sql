with

pressures as (

    select * from {{ ref('int_pressure__actions') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

cuts as (

    select
        matches.competition_id,
        matches.season_id,
        quantile_cont(pressures.tightness_pressure, [
            {{ setting('medium_pressure_percentile') / 100 }},
            {{ setting('high_pressure_percentile') / 100 }}
        ]) as tightness,
        quantile_cont(pressures.leverage_pressure, [
            {{ setting('medium_pressure_percentile') / 100 }},
            {{ setting('high_pressure_percentile') / 100 }}
        ]) as leverage

    from pressures
    inner join matches on pressures.match_id = matches.match_id
    group by all

)

select
    competition_id,
    season_id,
    pressure_method,
    thresholds[1] as medium_from,
    thresholds[2] as high_from
from cuts
unpivot (thresholds for pressure_method in (tightness, leverage))
