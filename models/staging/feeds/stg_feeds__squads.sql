{{ config(meta={'partition_by': 'match_id'}) }}

{% set set_up, player_on, involved, position, formation_place = 34, 19, 30, 44, 131 %}

with

listed as (

    select
        provider,
        match_id,
        unnest(players, recursive := true)  -- noqa: AL03

    from {{ ref('stg_feeds__records') }}

),

events as (

    select * from {{ ref('stg_feeds__events') }}
    where family = 'opta'

),

-- Opta's events open with each side's set-up, so they can do without their lineup file.
set_ups as (

    select
        provider,
        match_id,
        team_id,
        trim(unnest(split(marks['{{ involved }}'], ','))) as given_id,
        trim(unnest(split(marks['{{ position }}'], ','))) as position,
        trim(unnest(split(marks['{{ formation_place }}'], ','))) != '0' as is_starter

    from events
    where code = '{{ set_up }}'

),

mentions as (

    select
        * exclude (provider) replace (
            {{ feed_key('team_id') }} as team_id,
            {{ feed_key('player_id') }} as player_id
        ),
        1 as precedence

    from listed

    union all by name

    select
        * exclude (provider, given_id),
        {{ feed_key('given_id') }} as player_id,
        2 as precedence

    from set_ups

    union all by name

    select distinct
        match_id,
        team_id,
        player_id,
        player_name as name,
        if(code = '{{ player_on }}', marks['{{ position }}'], null) as position,
        3 as precedence

    from events

)

select
    match_id,
    player_id,
    arg_min(team_id, (precedence, team_id)) as team_id,
    arg_min(name, (precedence, name)) as name,
    min(full_name) as full_name,
    arg_min({{ position_named('position') }}, (precedence, position)) as position,
    min({{ role_named('position') }}) as role,
    nullif(max(try_cast(height as integer)), 0) as height_cm,
    bool_or(is_starter) is true as is_starter
from mentions
where player_id is not null
group by all
