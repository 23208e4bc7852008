with

pressures as (

    select * from {{ ref('int_actions_pressured') }}

),

matches as (

    select * from {{ ref('spadl_matches') }}

),

cuts as (

    select
        matches.competition_id,
        matches.season_id,
        {% for method in pressure_methods() %}
            quantile_cont(pressures.{{ method }}_pressure, [
                {{ setting('medium_pressure_percentile') / 100 }},
                {{ setting('high_pressure_percentile') / 100 }}
            ]) as {{ method }},
        {% endfor %}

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
unpivot (thresholds for pressure_method in ({{ pressure_methods() | join(', ') }}))
