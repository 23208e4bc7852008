with

clubs as (

    select * from {{ ref('int_outside__spi_clubs') }}

),

teams as (

    select * from {{ ref('teams') }}

)

select
    clubs.competition_id,
    clubs.season_id,
    clubs.team_id,
    teams.team_name,
    clubs.spi_name,
    clubs.method,
    clubs.agreeing_matches
from clubs
inner join teams on clubs.team_id = teams.team_id
