{{ config(meta={'partition_by': 'match_id'}) }}

with

pressures as (

    select * from {{ ref('int_pressure__actions') }}

),

thresholds as (

    select * from {{ ref('int_pressure__match_thresholds') }}

)

select
    pressures.*,
    case
        when pressures.tightness_pressure >= thresholds.tightness_high_from then 'high'
        when pressures.tightness_pressure >= thresholds.tightness_medium_from then 'medium'
        else 'low'
    end as tightness_tier,
    case
        when pressures.leverage_pressure >= thresholds.leverage_high_from then 'high'
        when pressures.leverage_pressure >= thresholds.leverage_medium_from then 'medium'
        else 'low'
    end as leverage_tier
from pressures
inner join thresholds on pressures.match_id = thresholds.match_id
