with

appearances as (

    select * from {{ ref('int_players__appearances') }}

),

samples as (

    select * from {{ ref('int_players__samples') }}

),

stable as (

    select * from {{ ref('int_players__stable_ratings') }}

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
        {{ exact_sum('appearances.vaep_value') }} as vaep_value,
        {{ exact_sum('appearances.offensive_value') }} as offensive_value,
        {{ exact_sum('appearances.defensive_value') }} as defensive_value,
        {{ exact_sum('appearances.decision_value') }} as decision_value,
        {{ exact_sum('appearances.finishing_value') }} as finishing_value,
        {{ exact_sum('appearances.xt_value') }} as xt_value,
        {{ per_90('appearances.vaep_value', 'appearances.minutes') }} as vaep_per_90,
        {{ per_90('appearances.offensive_value', 'appearances.minutes') }} as offensive_per_90,
        {{ per_90('appearances.defensive_value', 'appearances.minutes') }} as defensive_per_90,
        {{ per_90('appearances.decision_value', 'appearances.minutes') }} as decision_per_90,
        {{ per_90('appearances.finishing_value', 'appearances.minutes') }} as finishing_per_90,
        {{ per_90('appearances.xt_value', 'appearances.minutes') }} as xt_per_90,
        {{ per_90('appearances.completed_xt_value', 'appearances.minutes') }}
            as completed_xt_per_90,
        {{ per_90('appearances.passing_value', 'appearances.minutes') }} as passing_per_90,
        {{ per_90('appearances.carrying_value', 'appearances.minutes') }} as carrying_per_90,
        {{ per_90('appearances.shooting_value', 'appearances.minutes') }} as shooting_per_90,
        {{ per_90('appearances.set_piece_value', 'appearances.minutes') }} as set_piece_per_90,
        {{ per_90('appearances.defending_value', 'appearances.minutes') }} as defending_per_90,
        {{ per_90('appearances.keeping_value', 'appearances.minutes') }} as keeping_per_90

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
