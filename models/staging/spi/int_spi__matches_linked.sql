with

matches as (

    select * from {{ ref('input_matches') }}

),

clubs as (

    select * from {{ ref('int_spi__clubs_linked') }}

),

spi as (

    select * from {{ ref('stg_spi__matches') }}

),

linked as (

    select
        matches.match_id,
        spi.* exclude (spi.home_name, spi.away_name)

    from matches
    {% for side in ['home', 'away'] %}
        inner join clubs as {{ side }}
            on matches.competition_id = {{ side }}.competition_id
                and matches.season_id = {{ side }}.season_id
                and matches.{{ side }}_team_id = {{ side }}.team_id
    {% endfor %}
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
