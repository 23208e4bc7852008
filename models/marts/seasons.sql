with

matches as (

    select * from {{ ref('input_matches') }}

),

competitions as (

    select * from {{ ref('input_competitions') }}

),

seasons as (

    select
        matches.competition_id,
        matches.season_id,
        coalesce(competitions.competition_name, matches.competition_id) as competition_name,
        bool_and(matches.is_league) as is_league,
        min(matches.kickoff_at) as starts_at,
        max(matches.kickoff_at) as ends_at

    from matches
    left join competitions on matches.competition_id = competitions.competition_id
    group by all

)

select
    *,
    coalesce(
        year(starts_at) || if(year(ends_at) > year(starts_at), strftime(ends_at, '/%y'), ''),
        season_id
    ) as season_name
from seasons
