with

teams as (

    select * from {{ ref('input_teams') }}

),

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

playing as (

    select distinct unnest([home_team_id, away_team_id]) as team_id from matches

)

select
    playing.team_id,
    coalesce(teams.team_name, 'Unnamed team ' || playing.team_id) as team_name
from playing
left join teams on playing.team_id = teams.team_id
