with

events as (

    select * from {{ ref('int_spadl__checked_events') }}

)

-- Period 5 is a shoot-out, which is no part of play, score or minutes.
select * exclude (defect) from events
where defect is null and period_id between 1 and 4 and time_seconds between 0 and 7200
