with

seasons as (

    select * from {{ ref('seasons') }}

),

fixtures as (

    select * from {{ ref('int_season__numbered_fixtures') }}

),

rules as (

    select * from {{ ref('stg_rules__leagues') }}

),

competitions as (

    select * from {{ ref('input_competitions') }}

),

big_leagues as (

    select * from {{ ref('big_leagues') }}

),

rounds as (

    select
        competition_id,
        season_id,
        table_round,
        count(*) as listed,
        count(home_goals) as played

    from fixtures
    group by all

),

schedules as (

    select
        fixtures.competition_id,
        fixtures.season_id,
        side.team_id,
        count(fixtures.home_goals) as matches

    from fixtures
    cross join unnest([fixtures.home_team_id, fixtures.away_team_id]) as side (team_id)
    group by all

),

-- Where a quarter of the teams play under half as often as the busiest, they were knocked out.
entrants as (

    select
        competition_id,
        season_id,
        count(*)::integer as teams,
        max(matches) >= 5 and 2 * quantile_disc(matches, 0.25) <= max(matches) as loses_teams

    from schedules
    group by competition_id, season_id

),

-- One club's matches, or a slice of a season, leave the rounds so far mostly unknown.
coverage as (

    select
        rounds.competition_id,
        rounds.season_id,
        entrants.teams,
        entrants.loses_teams,
        coalesce(max(rounds.table_round) filter (where rounds.played >= entrants.teams / 4), 0)
            as rounds_played,
        sum(rounds.played) as played,
        sum(rounds.listed) as listed

    from rounds
    inner join entrants
        on rounds.competition_id = entrants.competition_id
            and rounds.season_id = entrants.season_id
    group by all

),

assessed as (

    select
        seasons.competition_id,
        seasons.season_id,
        coverage.teams,
        case
            when not seasons.is_league then 'cup'
            when coverage.teams >= 4
                and coverage.played >= 0.8 * (coverage.teams // 2) * coverage.rounds_played
                and (coverage.rounds_played > 0 or coverage.listed >= coverage.teams // 2)
                and coverage.played <= (coverage.teams // 2) * (coverage.rounds_played + 1)
                then if(coverage.loses_teams, 'cup', 'league')
            else 'too_few_matches'
        end as table_status,
        big_leagues.rules_id

    from seasons
    left join coverage
        on seasons.competition_id = coverage.competition_id
            and seasons.season_id = coverage.season_id
    left join competitions on seasons.competition_id = competitions.competition_id
    left join big_leagues
        on regexp_full_match(
                {{ searchable('competitions.competition_name') }}, big_leagues.name_pattern
            )
            and coalesce(lower(competitions.country_name) = lower(big_leagues.country_name), true)

),

-- Each setting comes from the most specific row that has it: the season's, the competition's,
-- that of the big league of this name, then the default. The data folder goes before the seed.
ruled as (

    select
        assessed.*,
        {% for setting in [
            'champions_league_places', 'europa_league_places', 'relegation_places',
            'relegation_playoff_places', 'tie_breakers', 'is_double_round_robin',
        ] %}
            any_value(
                rules.{{ setting }}
                order by
                    rules.competition_id != lower(assessed.competition_id),
                    rules.competition_id = 'default', rules.season_id is null,
                    rules.precedence, rules.{{ setting }}
            ) as {{ setting }},
        {% endfor %}
        bool_or(
            rules.competition_id = lower(assessed.competition_id)
            or (rules.competition_id = 'default' and rules.precedence = 1)
        ) as has_own_rules

    from assessed
    inner join rules
        on rules.competition_id in (lower(assessed.competition_id), assessed.rules_id, 'default')
            and coalesce(rules.season_id = lower(assessed.season_id), true)
    group by all

)

select * from ruled
