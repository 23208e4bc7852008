with

rounds as (

    select * from {{ ref('int_season__rounds') }}

),

fixtures as (

    select * from {{ ref('int_season__scheduled_fixtures') }}

),

deductions as (

    select * from {{ ref('stg_rules__deductions') }}

),

history as (

    select * from {{ ref('int_season__rating_history') }}

),

-- A round's table stands as the next day begins. Rounds that start together share an outlook.
days as (

    select
        competition_id,
        season_id,
        tie_breakers,
        'table' as purpose,
        round,
        table_as_of + 1 as as_of

    from rounds

    union distinct

    select
        competition_id,
        season_id,
        tie_breakers,
        'outlook' as purpose,
        null as round,
        outlook_as_of as as_of

    from rounds

),

snapshots as (

    select
        *,
        md5(to_json([competition_id, season_id, round::varchar, as_of::varchar])) as snapshot_id

    from days
    where as_of is not null

),

-- In order of teams, not id or date, so that a fixture draws alike whether listed or inferred.
calendars as (

    select
        competition_id,
        season_id,
        list(
            struct_pack(
                home_team_id,
                away_team_id,
                match_id,
                home_goals,
                away_goals,
                match_date,
                outlook_as_of
            )
            order by home_team_id, away_team_id, match_id
        ) as fixtures,
        list_distinct(list(home_team_id) || list(away_team_id)) as team_ids

    from fixtures
    group by all

),

entrants as (

    select
        snapshots.*,
        unnest(calendars.team_ids) as team_id

    from snapshots
    inner join calendars
        on snapshots.competition_id = calendars.competition_id
            and snapshots.season_id = calendars.season_id

),

docked as (

    select
        entrants.*,
        coalesce(sum(deductions.points), 0)::integer as deducted

    from entrants
    left join deductions
        on lower(entrants.competition_id) = deductions.competition_id
            and lower(entrants.season_id) = deductions.season_id
            and lower(entrants.team_id) = deductions.team_id
            and coalesce(entrants.as_of > deductions.effective_on, true)
    group by all

),

rated as (

    select
        docked.snapshot_id,
        list(
            struct_pack(
                docked.team_id, docked.deducted, history.level, history.home_advantage,
                history.attack, history.defence, history.attack_sd, history.defence_sd,
                history.correlation
            )
            order by docked.team_id
        ) as teams

    from docked
    asof join history
        on docked.competition_id = history.competition_id
            and docked.season_id = history.season_id
            and docked.team_id = history.team_id
            and docked.as_of >= history.valid_from
    group by all

)

-- The linter takes a lambda's argument for a table.
-- noqa: disable=RF01

-- Nothing from a later day is here, so a new round leaves earlier snapshots as they were.
select
    snapshots.*,
    rated.teams,
    list_transform(calendars.fixtures, lambda f: f.home_team_id) as home_team_ids,
    list_transform(
        calendars.fixtures,
        lambda f: if(f.match_date < snapshots.as_of, f.home_goals, null)
    ) as home_goals,
    list_transform(calendars.fixtures, lambda f: f.away_team_id) as away_team_ids,
    list_transform(
        calendars.fixtures,
        lambda f: if(f.match_date < snapshots.as_of, f.away_goals, null)
    ) as away_goals,
    list_transform(
        calendars.fixtures,
        lambda f: if(
            snapshots.round is null and f.outlook_as_of = snapshots.as_of, f.match_id, null
        )
    ) as judged_match_ids
from snapshots
inner join rated on snapshots.snapshot_id = rated.snapshot_id
inner join calendars
    on snapshots.competition_id = calendars.competition_id
        and snapshots.season_id = calendars.season_id
