with

fixtures as (

    select * from {{ ref('int_season__all_fixtures') }}

),

spi as (

    select * from {{ ref('int_outside__spi_matches') }}

),

stakes as (

    select * from {{ ref('int_season__stakes') }}
    union all by name
    select
        *,
        if(importance >= 1, 'qualification', null) as at_stake
    from {{ ref('int_season__group_stakes') }}

),

seasons as (

    select * from {{ ref('int_season__formats') }}

),

sides as (

    select
        fixtures.match_id,
        fixtures.competition_id,
        fixtures.season_id,
        fixtures.is_knockout,
        unnest([fixtures.home_team_id, fixtures.away_team_id]) as team_id,
        unnest([spi.home_importance, spi.away_importance]) as spi_importance

    from fixtures
    left join spi on fixtures.match_id = spi.match_id

),

sourced as (

    select
        sides.*,
        stakes.importance as own_importance,
        stakes.at_stake,
        case
            when sides.is_knockout then 'knockout'
            when sides.spi_importance is not null and 'spi' in {{ strength_sources() }} then 'spi'
            when stakes.importance is not null and 'own' in {{ strength_sources() }} then 'own'
            when seasons.table_status = 'league' then 'median'
            else 'median_' || seasons.table_status
        end as source,
        case source
            when 'spi' then sides.spi_importance
            when 'own' then stakes.importance
        end as known_importance

    from sides
    inner join seasons
        on sides.competition_id = seasons.competition_id
            and sides.season_id = seasons.season_id
    left join stakes on sides.match_id = stakes.match_id and sides.team_id = stakes.team_id

)

select
    match_id,
    team_id,
    coalesce(
        if(is_knockout, 100, known_importance),
        median(known_importance) over (partition by competition_id, season_id),
        median(known_importance) over (),
        50
    ) as importance,
    source,
    own_importance,
    spi_importance,
    at_stake
from sourced
