with

listed as (

    select * from {{ ref('int_season__listed_fixtures') }}

),

seasons as (

    select * from {{ ref('int_season__formats') }}
    where table_status = 'league' and is_double_round_robin

),

-- A pairing that is listed twice shows that the league has some other format.
entrants as (

    select
        listed.competition_id,
        listed.season_id,
        list_distinct(list(listed.home_team_id) || list(listed.away_team_id)) as team_ids

    from listed
    semi join seasons
        on listed.competition_id = seasons.competition_id
            and listed.season_id = seasons.season_id
    group by all
    having count(*) = count(distinct listed.home_team_id || '/' || listed.away_team_id)

),

pairings as (

    select
        entrants.competition_id,
        entrants.season_id,
        home.team_id as home_team_id,
        away.team_id as away_team_id

    from entrants
    cross join unnest(entrants.team_ids) as home (team_id)
    cross join unnest(entrants.team_ids) as away (team_id)
    where home.team_id != away.team_id

),

inferred as (

    select
        pairings.*,
        split_part(pairings.competition_id, ':', 1) || ':inferred-' || left(md5(concat_ws(
            '/', pairings.competition_id, pairings.season_id,
            pairings.home_team_id, pairings.away_team_id
        )), 16) as match_id,
        false as is_neutral,
        false as is_knockout,
        false as has_events,
        true as is_inferred

    from pairings
    anti join listed
        on pairings.competition_id = listed.competition_id
            and pairings.season_id = listed.season_id
            and pairings.home_team_id = listed.home_team_id
            and pairings.away_team_id = listed.away_team_id

),

known as (

    select
        *,
        false as is_inferred

    from listed

)

select * from known
union all by name
select * from inferred
