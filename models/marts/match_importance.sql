with

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

spi as (

    select * from {{ ref('int_spi__matches_linked') }}

),

sides as (

    select
        matches.match_id,
        matches.competition_id,
        matches.season_id,
        matches.is_knockout,
        unnest([matches.home_team_id, matches.away_team_id]) as team_id,
        unnest([spi.home_importance, spi.away_importance]) as known_importance

    from matches
    left join spi on matches.match_id = spi.match_id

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
    case
        when is_knockout then 'knockout'
        when known_importance is not null then 'spi'
        else 'median'
    end as source
from sides
