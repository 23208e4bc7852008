{% set measures = [
    'importance', 'closeness', 'confidence', 'pre_game_pressure',
    'tightness', 'tightness_pressure', 'leverage', 'leverage_pressure',
] %}

with

pressures as (

    select * from {{ ref('action_pressure') }}

),

matches as (

    select * from {{ ref('study_matches') }}
    where is_test

),

tested as (

    select pressures.*
    from pressures
    inner join matches on pressures.match_id = matches.match_id

),

correlations as (

    select
    {% for first in measures %}
            {% for second in measures[loop.index:] %}
                round(corr({{ first }}, {{ second }}), 6) as "{{ first }} {{ second }}",
            {% endfor %}
    {% endfor %}

    from tested

),

pairs as (

    unpivot correlations on columns(*) into name pair value correlation

)

select
    split_part(pair, ' ', 1) as first_measure,
    split_part(pair, ' ', 2) as second_measure,
    correlation
from pairs
where isfinite(correlation)
