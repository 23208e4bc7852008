with

squads as (

    select * from {{ ref('stg_feeds__squads') }}
    where is_starter

),

changes as (

    select * from {{ ref('int_feeds__events_classified') }}
    where change is not null and period_id between 1 and 4 and time_seconds is not null

),

moves as (

    select
        match_id,
        team_id,
        player_id,
        'start' as change,
        1 as period_id,
        0::double as time_seconds,
        role
    from squads

    union all by name

    select distinct
        match_id,
        team_id,
        unnest([player_id, replacement_id]) as player_id,
        unnest([changes.change, 'on']) as change,
        period_id,
        -- A change in the interval may be timed just before its period starts.
        greatest(changes.time_seconds, 0) as time_seconds
    from changes

)

select * from moves
where player_id is not null
