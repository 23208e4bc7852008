with

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

results as (

    select * from {{ ref('int_core__results') }}

),

leagues as (

    select
        competition_id,
        season_id

    from matches
    group by all
    having bool_and(is_league)

),

-- A fixture of ours takes its result, and the date on which it was really played.
ours as (

    select
        matches.match_id,
        matches.competition_id,
        matches.season_id,
        matches.round,
        matches.home_team_id,
        matches.away_team_id,
        matches.is_neutral,
        matches.is_knockout,
        coalesce(
            if(matches.official_home_goals is null, results.kickoff_at, null), matches.kickoff_at
        ) as kickoff_at,
        coalesce(matches.official_home_goals, results.home_goals) as official_home_goals,
        coalesce(matches.official_away_goals, results.away_goals) as official_away_goals

    from matches
    left join results on matches.match_id = results.match_id

),

others as (

    select
        results.match_id,
        results.competition_id,
        results.season_id,
        null::integer as round,
        results.home_team_id,
        results.away_team_id,
        false as is_neutral,
        false as is_knockout,
        results.kickoff_at,
        results.home_goals as official_home_goals,
        results.away_goals as official_away_goals

    from results
    semi join leagues
        on results.competition_id = leagues.competition_id and results.season_id = leagues.season_id
    where not results.is_ours

)

select * from ours
union all by name
select * from others
