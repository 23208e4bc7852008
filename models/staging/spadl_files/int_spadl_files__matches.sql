with

matches as (

    select * from {{ ref('stg_spadl_files__matches') }}

)

select
    * exclude (competition_name, country_name, home_team_name, away_team_name),
    false as is_neutral
from matches
