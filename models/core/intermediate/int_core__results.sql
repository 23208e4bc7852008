with

results as (

    select * from {{ ref('stg_results__matches') }}

),

clubs as (

    select * from {{ ref('int_core__result_clubs') }}

),

matches as (

    select * from {{ ref('input_matches') }}

),

-- With a team of ours unlinked, its club would be in the table twice.
whole as (

    select * from clubs
    qualify bool_and(outside_name is not null) over (partition by competition_id, season_id)

),

translated as (

    select
        results.*,
        home.competition_id,
        home.season_id,
        home.team_id as home_team_id,
        away.team_id as away_team_id,
        count(*) over (
            partition by home.competition_id, home.season_id, results.home_name, results.away_name
        ) = 1 as is_only_meeting

    from results
    inner join whole as home
        on results.league = home.league
            and results.season = home.season
            and results.home_name = home.outside_name
    inner join whole as away
        on home.competition_id = away.competition_id
            and home.season_id = away.season_id
            and results.away_name = away.outside_name

),

-- A pairing that comes once is the same match, even if it was moved.
paired as (

    select
        translated.*,
        matches.match_id as own_id,
        abs(matches.kickoff_at::date - translated.match_date) as days_apart

    from translated
    left join matches
        on translated.competition_id = matches.competition_id
            and translated.season_id = matches.season_id
            and translated.home_team_id = matches.home_team_id
            and translated.away_team_id = matches.away_team_id
            and (
                translated.is_only_meeting
                or abs(matches.kickoff_at::date - translated.match_date) <= 1
            )
    qualify 1 = row_number() over (
            partition by
                translated.competition_id, translated.season_id, translated.file, translated.line
            order by days_apart, own_id
        )

)

select
    * exclude (own_id, days_apart, is_only_meeting),
    own_id is not null as is_ours,
    coalesce(own_id, 'results:' || left(md5(concat_ws(
        '/', competition_id, season_id, home_name, away_name, match_date
    )), 16)) as match_id
from paired
qualify own_id is null
    or row_number() over (partition by own_id order by days_apart, match_date) = 1
