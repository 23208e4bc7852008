with

matches as (

    select * from {{ ref('stg_spadl_files__matches') }}

),

named as (

    select
        unnest([home_team_id, away_team_id]) as team_id,
        unnest([home_team_name, away_team_name]) as team_name

    from matches

    union all

    select
        {{ spadl_key('team_id') }} as team_id,
        team_name

    from {{ ref('base_spadl_files__lists') }}

)

select
    *,
    split_part(team_id, ':', 2) as stand_in_name
from named
