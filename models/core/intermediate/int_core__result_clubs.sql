with

results as (

    select * from {{ ref('stg_results__matches') }}

),

matches as (

    select * from {{ ref('input_matches') }}

),

teams as (

    select * from {{ ref('input_teams') }}

),

lookalikes as (

    {{ find_lookalikes('results') }}

),

by_results as (

    {{ link_clubs(
        'results', 'lookalikes', ref('base_results__club_overrides'), 'results_name'
    ) }}

),

-- A season of ours is the one in the results where most of its linked clubs meet on its dates.
seasons as (

    select
        matches.competition_id,
        matches.season_id,
        results.league,
        results.season

    from matches
    inner join by_results as home
        on matches.competition_id = home.competition_id
            and matches.season_id = home.season_id
            and matches.home_team_id = home.team_id
    inner join results
        on home.outside_name = results.home_name
            and abs(matches.kickoff_at::date - results.match_date) <= 1
    group by matches.competition_id, matches.season_id, results.league, results.season
    qualify 1 = row_number() over (
            partition by matches.competition_id, matches.season_id
            order by count(*) desc, results.league asc, results.season asc
        )

),

theirs as (

    select distinct
        seasons.*,
        unnest([results.home_name, results.away_name]) as outside_name

    from seasons
    inner join results on seasons.league = results.league and seasons.season = results.season

),

ours as (

    select distinct
        seasons.*,
        unnest([matches.home_team_id, matches.away_team_id]) as team_id

    from seasons
    inner join matches
        on seasons.competition_id = matches.competition_id and seasons.season_id = matches.season_id
    where matches.has_two_teams

),

-- An opponent still to be played has no result to be known by, but there are few names left.
by_name as (

    select
        ours.competition_id,
        ours.season_id,
        ours.team_id,
        theirs.outside_name,
        jaro_winkler_similarity(
            {{ searchable('teams.team_name') }}, {{ searchable('theirs.outside_name') }}
        ) as likeness

    from ours
    inner join teams on ours.team_id = teams.team_id
    inner join theirs
        on ours.competition_id = theirs.competition_id and ours.season_id = theirs.season_id
    anti join by_results
        on ours.competition_id = by_results.competition_id
            and ours.season_id = by_results.season_id
            and (ours.team_id = by_results.team_id or theirs.outside_name = by_results.outside_name)
    window
        for_team as (partition by ours.competition_id, ours.season_id, ours.team_id),
        for_name as (partition by ours.competition_id, ours.season_id, theirs.outside_name)
    qualify
        likeness >= 0.8
        and row_number() over (for_team order by likeness desc, theirs.outside_name asc) = 1
        and row_number() over (for_name order by likeness desc, ours.team_id asc) = 1

),

links as (

    select * from by_results
    union all by name
    select * from by_name

),

named as (

    select
        theirs.*,
        coalesce(links.team_id, 'results:' || theirs.outside_name) as team_id

    from theirs
    left join links
        on theirs.competition_id = links.competition_id
            and theirs.season_id = links.season_id
            and theirs.outside_name = links.outside_name

),

unlinked as (

    select ours.* from ours
    anti join named
        on ours.competition_id = named.competition_id
            and ours.season_id = named.season_id
            and ours.team_id = named.team_id

)

select * from named
union all by name
select * from unlinked
