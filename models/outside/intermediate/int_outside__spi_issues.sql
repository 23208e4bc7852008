with

matches as (

    select * from {{ ref('input_matches') }}

),

clubs as (

    select * from {{ ref('int_outside__spi_clubs') }}

),

linked as (

    select * from {{ ref('int_outside__spi_matches') }}

),

overrides as (

    select * from {{ ref('base_spi__club_overrides') }}

),

unused_overrides as (

    select
        overrides.file,
        null::varchar as match_id,
        'error' as severity,
        'unused_override' as kind,
        format(
            'Line {}: {} was not linked to {}. Check the team id, and the name as SPI spells it.',
            overrides.line, overrides.team_id, overrides.spi_name
        ) as message

    from overrides
    anti join clubs
        on lower(overrides.team_id) = clubs.team_id
            and lower(overrides.spi_name) = lower(clubs.spi_name)

),

unlinked_matches as (

    select
        matches.file,
        matches.match_id,
        'info' as severity,
        'no_spi_row' as kind,
        'SPI covers this season, but no row was found for this match.' as message

    from matches
    semi join clubs
        on matches.competition_id = clubs.competition_id and matches.season_id = clubs.season_id
    anti join linked on matches.match_id = linked.match_id
    where matches.official_home_goals is not null

),

other_scores as (

    select
        linked.file,
        linked.match_id,
        'warning' as severity,
        'spi_score_differs' as kind,
        format(
            'Line {} has the score {}-{}, but the official score is {}-{}.',
            linked.line, linked.home_goals, linked.away_goals,
            matches.official_home_goals, matches.official_away_goals
        ) as message

    from linked
    inner join matches on linked.match_id = matches.match_id
    where
        linked.home_goals != matches.official_home_goals
        or linked.away_goals != matches.official_away_goals

)

select * from unused_overrides
union all by name
select * from unlinked_matches
union all by name
select * from other_scores
