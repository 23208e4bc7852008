with

fixtures as (

    select * from {{ ref('int_season__all_fixtures') }}

),

seasons as (

    select * from {{ ref('seasons') }}

),

teams as (

    select * from {{ ref('teams') }}

)

select
    fixtures.match_id,
    fixtures.competition_id,
    fixtures.season_id,
    seasons.competition_name,
    seasons.season_name,
    seasons.is_primary,
    fixtures.round,
    fixtures.kickoff_at,
    fixtures.home_team_id,
    fixtures.away_team_id,
    home.team_name as home_team_name,
    away.team_name as away_team_name,
    fixtures.home_goals,
    fixtures.away_goals,
    fixtures.home_xg,
    fixtures.away_xg,
    case
        when fixtures.has_events then 'valued'
        when fixtures.home_goals is not null then 'result_only'
        when fixtures.is_inferred then 'inferred'
        else 'scheduled'
    end as status
from fixtures
inner join seasons
    on fixtures.competition_id = seasons.competition_id
        and fixtures.season_id = seasons.season_id
inner join teams as home on fixtures.home_team_id = home.team_id
inner join teams as away on fixtures.away_team_id = away.team_id
