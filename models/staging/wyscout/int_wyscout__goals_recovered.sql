{{ config(meta={'partition_by': 'match_id'}) }}

{% set goal, own_goal = wyscout_tags().goal, wyscout_tags().own_goal %}

with

events as (

    select * from {{ ref('int_wyscout__events_deduplicated') }}
    where period_id < 5

),

matches as (

    select * from {{ ref('stg_wyscout__matches') }}
    where status = 'played' and home_team_id != away_team_id

),

event_types as (

    select * from {{ ref('wyscout_event_types') }}

),

goal_marks as (

    select
        events.*,
        event_types.family = 'save' and {{ own_goal }} not in events.tags as is_beaten_keeper,
        (is_beaten_keeper or {{ own_goal }} in events.tags)
        != (events.team_id = matches.home_team_id) as is_for_home,
        if(is_for_home, matches.home_team_id, matches.away_team_id) as scoring_team_id,
        if(is_for_home, matches.official_home_goals, matches.official_away_goals) as official_goals

    from events
    inner join matches on events.match_id = matches.match_id
    inner join event_types on events.code = event_types.code
    where {{ goal }} in events.tags or {{ own_goal }} in events.tags

),

weighed as (

    select
        *,
        official_goals - count(*) filter (where not is_beaten_keeper) over (
            partition by match_id, scoring_team_id
        ) as missing_goals,
        count(*) filter (where not is_beaten_keeper) over (
            partition by match_id, scoring_team_id, period_id
            order by time_seconds
            range between 45 preceding and 10 following
        ) as goals_nearby

    from goal_marks

),

-- Keepers also carry stray goal tags, so believe one only where the official score has room.
keeper_only_goals as (

    select * from weighed
    where is_beaten_keeper and goals_nearby = 0
    qualify missing_goals >= row_number() over (
            partition by match_id, scoring_team_id order by period_id, time_seconds, file_position
        )

),

-- The keeper's second position is where the ball was struck, seen from his own end.
attributed as (

    select
        goals.file,
        goals.file_position,
        goals.match_id,
        goals.period_id,
        goals.time_seconds,
        goals.scoring_team_id as team_id,
        strike.player_id,
        100 - goals.second_x as first_x,
        100 - goals.second_y as first_y

    from keeper_only_goals as goals
    left join events as strike
        on goals.match_id = strike.match_id
            and goals.file = strike.file
            and goals.file_position = strike.file_position + 1
            and goals.scoring_team_id = strike.team_id
            and 100 - goals.second_x = strike.first_x
            and 100 - goals.second_y = strike.first_y

)

select * from attributed
