with

pressures as (

    select * from {{ ref('int_actions_pressured') }}

),

matches as (

    select * from {{ ref('spadl_matches') }}

),

thresholds as (

    select * from {{ ref('pressure_thresholds') }}

),

tiered as (

    select
        pressures.*,
        {% for method in pressure_methods() %}
            case
                when pressures.{{ method }}_pressure >= {{ method }}_cuts.high_from then 'high'
                when pressures.{{ method }}_pressure >= {{ method }}_cuts.medium_from then 'medium'
                else 'low'
            end as {{ method }}_tier,
        {% endfor %}

    from pressures
    inner join matches on pressures.match_id = matches.match_id
    {% for method in pressure_methods() %}
        inner join thresholds as {{ method }}_cuts
            on matches.competition_id = {{ method }}_cuts.competition_id
                and matches.season_id = {{ method }}_cuts.season_id
                and {{ method }}_cuts.pressure_method = '{{ method }}'
    {% endfor %}

)

select * from tiered
