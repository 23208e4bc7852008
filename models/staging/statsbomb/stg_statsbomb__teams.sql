with

matches as (

    select * from {{ ref('stg_statsbomb__matches') }}

),

events as (

    select * from {{ ref('stg_statsbomb__events') }}

),

named as (

    select
        unnest([home_team_id, away_team_id]) as team_id,
        unnest([home_team_name, away_team_name]) as team_name

    from matches

    union all

    select distinct
        team_id,
        team_name

    from events

)

select * from named
