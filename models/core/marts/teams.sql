with

teams as (

    select * from {{ ref('input_teams') }}

),

matches as (

    select * from {{ ref('int_core__fixtures') }}

),

clubs as (

    select distinct
        team_id,
        outside_name

    from {{ ref('int_core__result_clubs') }}
    where team_id like 'results:%'

),

playing as (

    select distinct unnest([home_team_id, away_team_id]) as team_id from matches

)

select
    playing.team_id,
    coalesce(teams.team_name, clubs.outside_name, 'Unnamed team ' || playing.team_id) as team_name
from playing
left join teams on playing.team_id = teams.team_id
left join clubs on playing.team_id = clubs.team_id
