with

appearances as (

    select * from {{ ref('int_appearances_valued') }}

),

samples as (

    select * from {{ ref('match_samples') }}

),

stable as (

    select * from {{ ref('stable_ratings') }}

),

totals as (

    select
        samples.sample,
        appearances.player_id,
        samples.competition_id,
        samples.season_id,
        sum(appearances.actions)::integer as actions,
        sum(appearances.goals)::integer as goals,
        {{ exact_sum('appearances.xg') }} as xg,
        {% for value in ['vaep', 'offensive', 'defensive', 'decision', 'finishing', 'xt'] %}
            {{ exact_sum('appearances.' ~ value ~ '_value') }} as {{ value }}_value,
        {% endfor %}
        {% for value in [
            'vaep', 'offensive', 'defensive', 'decision', 'finishing', 'xt', 'completed_xt',
            'passing', 'carrying', 'shooting', 'set_piece', 'defending', 'keeping',
        ] %}
            {{ exact_sum('appearances.' ~ value ~ '_value') }} * 90
            / {{ exact_sum('appearances.minutes') }} as {{ value }}_per_90,
        {% endfor %}

    from appearances
    inner join samples on appearances.match_id = samples.match_id
    group by all

)

select
    totals.*,
    stable.stable_per_90,
    stable.stable_low,
    stable.stable_high
from totals
inner join stable
    on totals.sample = stable.sample
        and totals.player_id = stable.player_id
        and totals.competition_id = stable.competition_id
        and totals.season_id = stable.season_id
