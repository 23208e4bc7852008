with

results as (

    select * from {{ ref('stg_results__matches') }}

),

clubs as (

    select * from {{ ref('int_core__result_clubs') }}

),

linked as (

    select * from {{ ref('int_core__results') }}

),

matches as (

    select * from {{ ref('int_core__fixtures') }}

),

leagues as (

    select
        competition_id,
        mode(league order by league) as league

    from linked
    group by all

),

starts as (

    select
        competition_id,
        min(kickoff_at)::date as first_date

    from matches
    group by all

),

team_ids as (

    select
        competition_id,
        outside_name,
        max(team_id) as team_id

    from clubs
    where team_id not like 'results:%'
    group by all

)

select
    leagues.competition_id,
    'results:' || results.season as season_id,
    results.match_date,
    coalesce(home.team_id, 'results:' || results.home_name) as home_team_id,
    coalesce(away.team_id, 'results:' || results.away_name) as away_team_id,
    results.home_goals,
    results.away_goals,
    false as is_neutral,
    0::double as home_openings,
    0::double as away_openings
from results
inner join leagues on results.league = leagues.league
inner join starts on leagues.competition_id = starts.competition_id
left join team_ids as home
    on leagues.competition_id = home.competition_id and results.home_name = home.outside_name
left join team_ids as away
    on leagues.competition_id = away.competition_id and results.away_name = away.outside_name
where results.match_date < starts.first_date and results.home_goals is not null
