with

matches as (

    select * from {{ ref('stg_spadl__matches') }}

),

named as (

    select
        unnest([home_team_id, away_team_id]) as team_id,
        unnest([home_team_name, away_team_name]) as team_name

    from matches

)

select
    team_id,
    coalesce(min(team_name), split_part(team_id, ':', 2)) as team_name
from named
group by team_id
