with

halves as (

    select * from {{ ref('int_quality__metric_halves') }}

),

centred as (

    select
        *,
        odd - avg(odd) over peers as odd_in_position,
        even - avg(even) over peers as even_in_position

    from halves
    window peers as (partition by metric, pressure_method, position)

),

correlations as (

    select
        centred.metric,
        centred.pressure_method,
        count(*)::integer as players,
        corr(centred.odd, centred.even) as overall,
        corr(centred.odd_in_position, centred.even_in_position) as in_position,
        (
            corr(centred.odd_in_position, vaep.even_in_position)
            + corr(centred.even_in_position, vaep.odd_in_position)
        ) / 2 as with_vaep

    from centred
    inner join centred as vaep
        on centred.player_id = vaep.player_id
            and centred.competition_id = vaep.competition_id
            and centred.season_id = vaep.season_id
            and vaep.metric = 'vaep_per_90'
    group by all

)

-- Rounded, as the last digits depend on the order in which threads add.
select
    metric,
    pressure_method,
    players,
    {% for correlation, name in [
        ('overall', 'split_half_correlation'),
        ('in_position', 'within_position_correlation'),
        ('with_vaep', 'predicts_vaep_correlation'),
    ] %}
        if(isfinite({{ correlation }}), round({{ correlation }}, 4), null) as {{ name }},
    {% endfor %}
from correlations
