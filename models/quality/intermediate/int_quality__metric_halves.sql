with

rated as (

    select * from {{ ref('int_players__ratings') }}

),

profiles as (

    select * from {{ ref('int_pressure__profiles') }}

),

effects as (

    select * from {{ ref('int_pressure__player_effects') }}

),

played as (

    select * from {{ ref('int_players__seasons') }}

),

-- 900 minutes, or as near as a short season allows.
regulars as (

    select * from played
    qualify
        minutes >= least(900, 0.3 * max(minutes) over ())
        and coalesce(position != 'Goalkeeper', true)

),

profiled as (

    select
        * exclude (has_enough_data),
        high_value - low_value as raw_gap

    from profiles

),

metrics as (

    {% for table, keys in [
        ('rated', 'stable_low, stable_high'),
        ('profiled', 'pressure_method'),
        ('effects', 'pressure_method, gap_error, effect_low, effect_high, '
            ~ 'decision_gap_error, decision_effect_low, decision_effect_high'),
    ] %}
        select *
        from (
            unpivot {{ table }}
            on columns(
                * exclude (sample, player_id, competition_id, season_id, {{ keys }})
            )::double
            into name metric value amount
        )
        {{ 'union all by name' if not loop.last }}
    {% endfor %}

)

select
    metrics.metric,
    metrics.pressure_method,
    regulars.player_id,
    regulars.competition_id,
    regulars.season_id,
    regulars.position,
    max(metrics.amount) filter (where metrics.sample = 'odd') as odd,
    max(metrics.amount) filter (where metrics.sample = 'even') as even
from metrics
inner join regulars
    on metrics.player_id = regulars.player_id
        and metrics.competition_id = regulars.competition_id
        and metrics.season_id = regulars.season_id
group by all
having odd is not null and even is not null
