with

matches as (

    select * from {{ ref('input_matches') }}

),

clubs as (

    select * from {{ ref('int_outside__spi_clubs') }}

),

spi as (

    select * from {{ ref('stg_spi__matches') }}

),

linked as (

    select
        matches.match_id,
        spi.* exclude (spi.home_name, spi.away_name)

    from matches
    inner join clubs as home
        on matches.competition_id = home.competition_id
            and matches.season_id = home.season_id
            and matches.home_team_id = home.team_id
    inner join clubs as away
        on matches.competition_id = away.competition_id
            and matches.season_id = away.season_id
            and matches.away_team_id = away.team_id
    inner join spi
        on home.spi_name = spi.home_name
            and away.spi_name = spi.away_name
            and abs(matches.kickoff_at::date - spi.match_date) <= 1
    qualify 1 = row_number() over (
            partition by matches.match_id
            order by abs(matches.kickoff_at::date - spi.match_date), spi.match_date
        )

)

select * from linked
