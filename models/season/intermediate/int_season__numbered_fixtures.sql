with

fixtures as (

    select * from {{ ref('int_season__listed_fixtures') }}
    where match_date is not null

),

sides as (

    select
        match_id,
        competition_id,
        season_id,
        kickoff_at,
        unnest([home_team_id, away_team_id]) as team_id

    from fixtures

),

counted as (

    select
        match_id,
        row_number() over (
            partition by competition_id, season_id, team_id order by kickoff_at, match_id
        ) as team_match_number

    from sides

),

furthest as (

    select
        match_id,
        max(team_match_number) as team_match_number

    from counted
    group by all

)

-- Without the provider's round, a match is in that of the side that has played more.
select
    fixtures.*,
    coalesce(fixtures.round, furthest.team_match_number)::integer as table_round
from fixtures
inner join furthest on fixtures.match_id = furthest.match_id
