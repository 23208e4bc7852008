with

feeds as (

    select * from {{ ref('base_kloppy__matches') }}

)

select
    file,
    match_id,
    {% for id in ['competition_id', 'season_id', 'home_team_id', 'away_team_id'] %}
        provider || ':' || {{ id }} as {{ id }},
    {% endfor %}
    try_cast(round as integer) as round,
    kickoff_at,
    home_goals as official_home_goals,
    away_goals as official_away_goals,
    coalesce(format not ilike '%cup%', true) as is_league,
    false as is_neutral,
    not is_league and round is null as is_knockout
from feeds
