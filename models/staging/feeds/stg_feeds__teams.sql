with

records as (

    select * from {{ ref('stg_feeds__records') }}

),

impect_list as (

    select * from {{ ref('base_feeds__names') }}
    where kind = 'teams'

)

select
    unnest([home_team_id, away_team_id]) as team_id,
    unnest([home_team_name, away_team_name]) as team_name
from records

union all

select
    id,
    name
from impect_list
