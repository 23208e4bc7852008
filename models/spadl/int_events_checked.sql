with

events as (

    select * from {{ ref('input_events') }}

),

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

)

select
    events.*,
    case
        when matches.match_id is null then 'their match does not have two teams'
        when (events.team_id in (matches.home_team_id, matches.away_team_id)) is not true
            then 'their team is not one of the two playing'
        when
            (events.period_id between 1 and 5) is not true
            then 'their period is missing or unknown'
        when (events.time_seconds between 0 and 7200) is not true
            then 'their time is missing, or outside 0 to 120 minutes'
    end as defect
from events
left join matches on events.match_id = matches.match_id
