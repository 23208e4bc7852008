{{ config(meta={'partition_by': 'match_id'}) }}

with

touches as not materialized (

    select * from {{ ref('int_spadl__touches') }}

),

recorded as (

    select distinct match_id from touches
    where contact = 'fouled' or (is_foul_on_player and opponent_id is not null)

),

fouls as (

    select
        touches.*,
        recorded.match_id is not null as is_recorded,
        touches.touch_number + unnest([-4, -3, -2, -1, 1, 2]) as near_number

    from touches
    left join recorded on touches.match_id = recorded.match_id
    where touches.is_foul_on_player

)

-- Where the provider never says who was fouled, it is the last opponent at the ball just before.
select
    fouls.match_id,
    fouls.period_id,
    fouls.event_number,
    coalesce(
        min(fouls.opponent_id),
        arg_min(near.player_id, (abs(near.touch_number - fouls.touch_number), -near.touch_number))
    ) as fouled_player_id
from fouls
left join touches as near
    on fouls.match_id = near.match_id
        and fouls.period_id = near.period_id
        and fouls.near_number = near.touch_number
        and fouls.team_id != near.team_id
        and if(
            fouls.is_recorded,
            near.contact = 'fouled',
            fouls.touch_number > near.touch_number and fouls.time_seconds - near.time_seconds <= 8
        )
group by all
