with

outcomes as (

    select * from {{ ref('int_season__outcomes') }}
    where given = 'nothing'

),

rounds as (

    select * from {{ ref('int_season__rounds') }}

),

positions as (

    select * from {{ ref('season_positions') }}

),

seasons as (

    select * from {{ ref('seasons') }}
    where is_primary

),

teams as (

    select * from {{ ref('teams') }}

),

accumulated as (

    select
        *,
        sum(probability::decimal(18, 10)) over (
            partition by competition_id, season_id, round, team_id order by position
        ) as share_this_high

    from positions

),

spreads as (

    select
        competition_id,
        season_id,
        round,
        team_id,
        {{ exact_sum('position * probability') }} as expected_position,
        min(position) filter (where share_this_high >= 0.05) as best_likely_position,
        min(position) filter (where share_this_high >= 0.95) as worst_likely_position

    from accumulated
    group by all

)

select
    outcomes.competition_id,
    outcomes.season_id,
    seasons.competition_name,
    seasons.season_name,
    rounds.round,
    outcomes.as_of,
    outcomes.team_id,
    teams.team_name,
    outcomes.p_champion,
    outcomes.p_champions_league,
    outcomes.p_europa_league,
    outcomes.p_relegation_playoff,
    outcomes.p_relegated,
    outcomes.expected_points,
    spreads.expected_position,
    spreads.best_likely_position,
    spreads.worst_likely_position,
    dense_rank() over (
        partition by outcomes.competition_id, outcomes.season_id
        order by outcomes.as_of desc, rounds.round desc
    ) = 1 as is_latest
from outcomes
inner join rounds
    on outcomes.competition_id = rounds.competition_id
        and outcomes.season_id = rounds.season_id
        and outcomes.as_of = rounds.outlook_as_of
inner join spreads
    on rounds.competition_id = spreads.competition_id
        and rounds.season_id = spreads.season_id
        and rounds.round = spreads.round
        and outcomes.team_id = spreads.team_id
inner join seasons
    on outcomes.competition_id = seasons.competition_id
        and outcomes.season_id = seasons.season_id
inner join teams on outcomes.team_id = teams.team_id
