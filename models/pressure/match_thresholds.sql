with

matches as (

    select * from {{ ref('spadl_matches') }}

),

thresholds as (

    select * from {{ ref('pressure_thresholds') }}

)

select
    matches.match_id,
    {% for method in pressure_methods() %}
        {% for tier in ['medium', 'high'] %}
            max(thresholds.{{ tier }}_from) filter (
                where thresholds.pressure_method = '{{ method }}'
            )
                as {{ method }}_{{ tier }}_from,
        {% endfor %}
    {% endfor %}
from matches
inner join thresholds
    on matches.competition_id = thresholds.competition_id
        and matches.season_id = thresholds.season_id
group by all
