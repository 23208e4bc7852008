with

fixtures as (

    select * from {{ ref('int_season__all_fixtures') }}

),

ratings as (

    select * from {{ ref('team_ratings') }}

),

spi as (

    select * from {{ ref('int_outside__spi_matches') }}

),

odds as (

    select * from {{ ref('int_outside__odds') }}

),

elo as (

    select * from {{ ref('int_outside__elo_ratings') }}

),

own as (

    select
        fixtures.match_id,
        'own' as source,
        {{ expected_goals('home', 'away', 'if(fixtures.is_neutral, 0, 1)') }}
            as home_expected_goals,
        {{ expected_goals('away', 'home', 'if(fixtures.is_neutral, 0, -1)') }}
            as away_expected_goals,
        home.strength - away.strength as strength_gap

    from fixtures
    inner join ratings as home
        on fixtures.match_id = home.match_id and fixtures.home_team_id = home.team_id
    inner join ratings as away
        on fixtures.match_id = away.match_id and fixtures.away_team_id = away.team_id

),

published as (

    select
        match_id,
        'spi' as source,
        home_expected_goals,
        away_expected_goals,
        home_spi - away_spi as strength_gap

    from spi
    where home_expected_goals is not null and away_expected_goals is not null

),

from_odds as (

    select
        odds.match_id,
        'odds' as source,
        odds.home_expected_goals,
        odds.away_expected_goals,
        -- A host is worth about a third of a goal, which is no part of either side's strength.
        odds.home_expected_goals - odds.away_expected_goals - if(fixtures.is_neutral, 0, 0.34)
            as strength_gap

    from odds
    inner join fixtures on odds.match_id = fixtures.match_id

),

from_elo as (

    select
        fixtures.match_id,
        'elo' as source,
        {{ goals_from_elo('(home.elo - away.elo)', 'if(fixtures.is_neutral, 0, 1)') }}
            as home_expected_goals,
        {{ goals_from_elo('(away.elo - home.elo)', 'if(fixtures.is_neutral, 0, -1)') }}
            as away_expected_goals,
        home.elo - away.elo as strength_gap

    from fixtures
    asof join elo as home
        on fixtures.home_team_id = home.team_id and fixtures.match_date >= home.valid_from
    asof join elo as away
        on fixtures.away_team_id = away.team_id and fixtures.match_date >= away.valid_from

),

in_hindsight as (

    select
        match_id,
        'xg' as source,
        home_xg as home_expected_goals,
        away_xg as away_expected_goals,
        null as strength_gap

    from fixtures
    where home_xg is not null

)

select * from own
union all
select * from published
union all
select * from from_odds
union all
select * from from_elo
union all
select * from in_hindsight
