with

feeds as (

    select * from {{ ref('base_kloppy__matches') }}

),

named as (

    select
        provider || ':' || unnest([home_team_id, away_team_id]) as team_id,
        unnest([home_team_name, away_team_name]) as team_name

    from feeds

)

select * from named
