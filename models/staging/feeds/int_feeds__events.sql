with

events as (

    {{ without_repeats(ref('int_feeds__events_classified'), ref('int_feeds__events_repeated')) }}

)

select * exclude (change, replacement_id) from events
