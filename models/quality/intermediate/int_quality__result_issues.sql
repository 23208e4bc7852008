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

    select * from {{ ref('input_matches') }}

),

fixtures as (

    select * from {{ ref('int_season__listed_fixtures') }}

),

formats as (

    select * from {{ ref('int_season__formats') }}

),

sheet as (

    select * from {{ ref('base_results__ratings') }}

),

ratings as (

    select * from {{ ref('int_outside__elo_ratings') }}

),

teams as (

    select * from {{ ref('teams') }}

),

unrated_teams as (

    select
        (select min(sheet.file) from sheet) as file,
        null::varchar as match_id,
        'warning' as severity,
        'unrated_teams' as kind,
        format(
            'No rating has the name or id of {} teams, such as {}.', count(*), min(teams.team_name)
        ) as message

    from teams
    anti join ratings on teams.team_id = ratings.team_id
    having count(*) > 0 and file is not null

),

unused_leagues as (

    select
        min(results.file) as file,
        null::varchar as match_id,
        'info' as severity,
        'unused_results' as kind,
        format('No match of yours was found in {}, so its results are not used.', results.league)
            as message

    from results
    anti join clubs on results.league = clubs.league
    group by results.league

),

unlinked_teams as (

    select
        'results/club_overrides.csv' as file,
        null::varchar as match_id,
        'error' as severity,
        'unlinked_team' as kind,
        format(
            'The results of {} are not used, as no club there is {}. '
            || 'Give its team_id and results_name.',
            league, team_id
        ) as message

    from clubs
    where outside_name is null

),

other_scores as (

    select
        linked.file,
        linked.match_id,
        'warning' as severity,
        'result_differs' as kind,
        format(
            'Line {} has the score {}-{}, but the provider''s {}-{} counts.', linked.line,
            linked.home_goals, linked.away_goals,
            matches.official_home_goals, matches.official_away_goals
        ) as message

    from linked
    inner join matches on linked.match_id = matches.match_id
    where
        linked.home_goals != matches.official_home_goals
        or linked.away_goals != matches.official_away_goals

),

other_formats as (

    select
        'seeds/league_rules.csv' as file,
        null::varchar as match_id,
        'warning' as severity,
        'format_not_modelled' as kind,
        format(
            'Teams in {}, {} meet more than twice. The table ranks all by points, with no split '
            || 'or play-offs, and the outlook plays only the fixtures that are listed.',
            fixtures.competition_id, fixtures.season_id
        ) as message

    from fixtures
    semi join formats
        on fixtures.competition_id = formats.competition_id
            and fixtures.season_id = formats.season_id
            and formats.table_status = 'league'
    group by fixtures.competition_id, fixtures.season_id
    having count(*) > count(distinct fixtures.home_team_id || '/' || fixtures.away_team_id)

)

select * from other_scores
union all by name
select * from unused_leagues
union all by name
select * from unlinked_teams
union all by name
select * from other_formats
union all by name
select * from unrated_teams
