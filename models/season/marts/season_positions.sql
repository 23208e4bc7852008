with

outcomes as (

    select * from {{ ref('int_season__outcomes') }}
    where given = 'nothing'

),

seasons as (

    select * from {{ ref('seasons') }}
    where is_primary

),

rounds as (

    select * from {{ ref('int_season__rounds') }}

)

select
    outcomes.competition_id,
    outcomes.season_id,
    rounds.round,
    outcomes.team_id,
    generate_subscripts(outcomes.position_counts, 1)::integer as position,
    unnest(outcomes.position_counts) / outcomes.seasons_counted as probability
from outcomes
inner join rounds
    on outcomes.competition_id = rounds.competition_id
        and outcomes.season_id = rounds.season_id
        and outcomes.as_of = rounds.outlook_as_of
semi join seasons
    on outcomes.competition_id = seasons.competition_id
        and outcomes.season_id = seasons.season_id
