with

source as (

    select * from {{ ref('base_spadl__matches') }}

)

select
    file,
    {{ spadl_key('game_id') }} as match_id,
    {% for id in ['competition_id', 'season_id', 'home_team_id', 'away_team_id'] %}
        {{ spadl_key(id) }} as {{ id }},
    {% endfor %}
    competition_name,
    home_team_name,
    away_team_name,
    game_day as round,
    game_date as kickoff_at,
    home_score as official_home_goals,
    away_score as official_away_goals
from source
qualify row_number() over (partition by match_id order by home_score is null, file, line) = 1
