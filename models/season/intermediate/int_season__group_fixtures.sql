with

fixtures as (

    select * from {{ ref('int_season__listed_fixtures') }}

),

formats as (

    select * from {{ ref('int_season__formats') }}

),

elo as (

    select * from {{ ref('int_outside__elo_ratings') }}

),

in_groups as (

    select
        fixtures.*,
        min(fixtures.match_date) over (partition by fixtures.competition_id, fixtures.season_id)
            as first_date

    from fixtures
    semi join formats
        on fixtures.competition_id = formats.competition_id
            and fixtures.season_id = formats.season_id
            and formats.table_status = 'cup'
    where not fixtures.is_knockout and fixtures.match_date is not null

),

-- Later odds and ratings know the earlier results, so teams are as strong as when the cup began.
rated as (

    select
        in_groups.*,
        coalesce(home.elo - away.elo, 0) as gap

    from in_groups
    asof left join elo as home
        on in_groups.home_team_id = home.team_id and in_groups.first_date >= home.valid_from
    asof left join elo as away
        on in_groups.away_team_id = away.team_id and in_groups.first_date >= away.valid_from

)

select
    match_id,
    competition_id,
    season_id,
    match_date,
    home_team_id,
    away_team_id,
    home_goals,
    away_goals,
    {{ goals_from_elo('gap', 'if(is_neutral, 0, 1)') }} as home_expected_goals,
    {{ goals_from_elo('(-gap)', 'if(is_neutral, 0, -1)') }} as away_expected_goals
from rated
