with

pressures as (

    select * from {{ ref('int_actions_pressured') }}

),

thresholds as (

    select * from {{ ref('match_thresholds') }}

)

select
    pressures.*,
    {% for method in pressure_methods() %}
        case
            when pressures.{{ method }}_pressure >= thresholds.{{ method }}_high_from then 'high'
            when
                pressures.{{ method }}_pressure >= thresholds.{{ method }}_medium_from
                then 'medium'
            else 'low'
        end as {{ method }}_tier,
    {% endfor %}
from pressures
inner join thresholds on pressures.match_id = thresholds.match_id
