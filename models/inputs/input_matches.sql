{% set max_events = 20000 %}

with

listed as (

    select * from {{ ref('int_inputs__staged_matches') }}

),

events as (

    select * from {{ ref('input_events') }}

),

sides as (

    select
        match_id,
        team_id,
        min(file) as file,
        count(*) as events

    from events
    group by match_id, team_id
    qualify {{ refuse_if(
        'sum(count(*)) over (partition by match_id) > ' ~ max_events,
        '{}: match {} is over the limit of ' ~ max_events ~ ' events', 'min(file)', 'match_id'
    ) }}

),

-- Without a match record, the two busiest teams are the sides, and neither is at home.
unlisted as (

    select
        sides.match_id,
        min(sides.file) as file,
        list_sort(list(sides.team_id order by sides.events desc, sides.team_id asc)[1:2]) as teams,
        teams[1] as home_team_id,
        teams[2] as away_team_id,
        split_part(sides.match_id, ':', 1) || ':unknown' as competition_id,
        split_part(sides.match_id, ':', 1) || ':unknown' as season_id,
        'played' as status,
        true as is_league,
        true as is_neutral,
        false as is_knockout,
        true as is_unlisted

    from sides
    anti join listed on sides.match_id = listed.match_id
    where sides.team_id is not null
    group by sides.match_id

),

combined as (

    select * from listed
    union all by name
    select * exclude (teams) from unlisted

)

select
    * replace (coalesce(is_unlisted, false) as is_unlisted),
    split_part(match_id, ':', 1) as provider,
    (md5_number(provider) % 10007::uhugeint)::smallint as provider_number,
    coalesce(home_team_id != away_team_id, false) as has_two_teams
from combined
