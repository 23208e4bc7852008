{#- Each of our matches, from each side, beside the outside rows that have its date and score. -#}
{% macro find_lookalikes(outside_matches) -%}
with

matches as (

    select * from {{ ref('input_matches') }}
    where official_home_goals is not null

),

outside as (

    select * from {{ outside_matches }}

),

-- A day's slack allows for time zones.
lookalikes as (

    select
        matches.match_id,
        matches.competition_id,
        matches.season_id,
        unnest([
            { 'team': matches.home_team_id, 'name': outside.home_name },
            { 'team': matches.away_team_id, 'name': outside.away_name }
        ]) as own,
        unnest([
            { 'team': matches.away_team_id, 'name': outside.away_name },
            { 'team': matches.home_team_id, 'name': outside.home_name }
        ]) as opponent

    from matches
    cross join unnest([-1, 0, 1]) as slack (days)
    inner join outside
        on matches.kickoff_at::date + slack.days = outside.match_date
            and matches.official_home_goals = outside.home_goals
            and matches.official_away_goals = outside.away_goals

)

select
    match_id,
    competition_id,
    season_id,
    own.team as team_id,
    own.name as outside_name,
    opponent.team as opponent_id,
    opponent.name as opponent_outside_name
from lookalikes
{%- endmacro %}


{#- Each team's name in an outside source, for each season, from the results that they share. -#}
{% macro link_clubs(outside_matches, lookalikes, overrides, override_column) -%}
with

lookalikes as (

    select * from {{ lookalikes }}

),

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

teams as (

    select * from {{ ref('input_teams') }}

),

outside as (

    select * from {{ outside_matches }}

),

overrides as (

    select team_id, {{ override_column }} as outside_name from {{ overrides }}

),

outside_names as (

    select distinct unnest([home_name, away_name]) as outside_name from outside

),

entrants as (

    select
        matches.competition_id,
        matches.season_id,
        side.team_id,
        count(matches.official_home_goals) filter (
            where matches.kickoff_at::date
            <= (
                select max(outside.match_date) from outside
                where outside.home_goals is not null
            )
        ) as comparable_matches

    from matches
    cross join unnest([matches.home_team_id, matches.away_team_id]) as side (team_id)
    group by matches.competition_id, matches.season_id, side.team_id

),

agreements as (

    select
        competition_id,
        season_id,
        team_id,
        outside_name,
        count(distinct match_id) as agreeing_matches

    from lookalikes
    group by all

),

-- Five agreeing results are beyond chance. Early in a season, a like name makes up for fewer.
by_results as (

    select agreements.*

    from agreements
    inner join entrants
        on agreements.competition_id = entrants.competition_id
            and agreements.season_id = entrants.season_id
            and agreements.team_id = entrants.team_id
    left join teams on agreements.team_id = teams.team_id
    where
        agreements.agreeing_matches >= 0.8 * entrants.comparable_matches
        and (
            agreements.agreeing_matches >= 5
            or jaro_winkler_similarity(
                lower(strip_accents(teams.team_name)), lower(strip_accents(agreements.outside_name))
            ) >= 0.9
        )

),

-- A club with few matches is known as the opponent of one that is linked.
by_opponent as (

    select
        lookalikes.competition_id,
        lookalikes.season_id,
        lookalikes.opponent_id as team_id,
        lookalikes.opponent_outside_name as outside_name,
        count(*) as agreeing_matches

    from lookalikes
    inner join by_results
        on lookalikes.competition_id = by_results.competition_id
            and lookalikes.season_id = by_results.season_id
            and lookalikes.team_id = by_results.team_id
            and lookalikes.outside_name = by_results.outside_name
    group by all

),

by_override as (

    select
        entrants.competition_id,
        entrants.season_id,
        entrants.team_id,
        spelling.outside_name

    from entrants
    inner join overrides on entrants.team_id = lower(overrides.team_id)
    inner join outside_names as spelling on lower(overrides.outside_name) = lower(spelling.outside_name)

),

candidates as (

    select
        *,
        'override' as method,
        1 as precedence
    from by_override
    union all by name
    select
        *,
        'results' as method,
        2 as precedence
    from by_results
    union all by name
    select
        *,
        'opponent' as method,
        3 as precedence
    from by_opponent

),

-- A link stands when each side is the other's best candidate.
linked as (

    select * exclude (precedence) from candidates
    window
        for_team as (
            partition by competition_id, season_id, team_id
            order by precedence asc, agreeing_matches desc, outside_name asc
        ),
        for_club as (
            partition by competition_id, season_id, outside_name
            order by precedence asc, agreeing_matches desc, team_id asc
        )
    qualify row_number() over for_team = 1 and row_number() over for_club = 1

)

select * from linked
{%- endmacro %}
