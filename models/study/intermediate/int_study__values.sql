with

states as (

    select * from {{ ref('int_study__forest_states') }}
    where is_test

),

pressures as (

    select * from {{ ref('action_pressure') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

restarts as (

    {{ price_restarts('states') }}

),

valued as (

    {{ value_states('states', 'restarts') }}

),

tiered as (

    select
        matches.competition_id,
        matches.season_id,
        valued.player_id,
        valued.type_name,
        valued.vaep_value,
        {{ decision_value() }} as decision_value,
        pressures.tightness_tier as tightness,
        pressures.leverage_tier as leverage

    from valued
    inner join pressures
        on valued.match_id = pressures.match_id and valued.action_id = pressures.action_id
    inner join matches on valued.match_id = matches.match_id

)

select
    competition_id,
    season_id,
    player_id,
    type_name,
    pressure_method,
    tier,
    count(*) as actions,
    {{ exact_sum('vaep_value') }} as vaep_value,
    {{ exact_sum('decision_value') }} as decision_value
from tiered
unpivot (tier for pressure_method in (tightness, leverage))
group by all
