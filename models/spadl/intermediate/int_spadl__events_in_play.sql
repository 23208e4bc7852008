with

events as (

    select * from {{ ref('int_spadl__checked_events') }}

)

-- Period 5 is a shoot-out, which is no part of play, score or minutes.
select * exclude (defect) from events
where defect is null and period_id < 5
