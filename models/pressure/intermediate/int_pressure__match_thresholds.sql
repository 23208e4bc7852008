with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

thresholds as (

    select * from {{ ref('pressure_thresholds') }}

)

select
    matches.match_id,
    max(thresholds.medium_from) filter (
        where thresholds.pressure_method = 'tightness'
    )
        as tightness_medium_from,
    max(thresholds.high_from) filter (
        where thresholds.pressure_method = 'tightness'
    )
        as tightness_high_from,
    max(thresholds.medium_from) filter (
        where thresholds.pressure_method = 'leverage'
    )
        as leverage_medium_from,
    max(thresholds.high_from) filter (
        where thresholds.pressure_method = 'leverage'
    )
        as leverage_high_from
from matches
inner join thresholds
    on matches.competition_id = thresholds.competition_id
        and matches.season_id = thresholds.season_id
group by all
