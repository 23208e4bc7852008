with

tabled as (

    select
        competition_id,
        season_id,
        sum(goals_for) as goals,
        sum(played) / 2 as matches

    from {{ ref('league_tables') }}
    where is_latest
    group by all

),

played as (

    select
        competition_id,
        season_id,
        sum(home_goals + away_goals) as goals,
        count(home_goals) as matches

    from {{ ref('fixtures') }}
    where kickoff_at is not null
    group by all

)

select * from tabled
except
select * from played
