with

listed as (

    select
        file,
        provider,
        family,
        match_id,
        generate_subscripts(events, 1) as listed_position,
        unnest(events) as event

    from {{ ref('stg_feeds__records') }}

)

select
    * exclude (event),
    event.event_id,
    event.code,
    try_cast(event.period as integer) as period_code,
    try_cast(event.minute as double) as clock_minute,
    try_cast(event.second as double) as clock_second,
    epoch(try_cast(event.stamp as timestamptz)) as stamp_seconds,
    {{ feed_key('event.team_id') }} as team_id,
    {{ feed_key('event.player_id') }} as player_id,
    event.player_name,
    event.outcome,
    try_cast(event.x as double) as x,
    try_cast(event.y as double) as y,
    event.marks
from listed
