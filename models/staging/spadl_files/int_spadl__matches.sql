with

matches as (

    select * from {{ ref('stg_spadl__matches') }}

)

select
    * exclude (competition_name, home_team_name, away_team_name),
    true as is_league,
    false as is_neutral,
    false as is_knockout
from matches
