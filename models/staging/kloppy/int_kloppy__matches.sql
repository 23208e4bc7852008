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
    try_cast(home_shootout_goals as integer) as home_shootout_goals,
    try_cast(away_shootout_goals as integer) as away_shootout_goals,
    season_name,
    stage,
    {{ match_status('feeds.status') }} as status,
    format not ilike '%cup%' as is_league,
    false as is_neutral,
    not is_league and feeds.round is null as is_knockout
from feeds
