with

listed as (

    select distinct
        {{ spadl_key('game_id') }} as match_id,
        {{ spadl_key('team_id') }} as team_id,
        {{ spadl_key('player_id') }} as player_id,
        lower(is_starter) in ('true', '1', '1.0', 'yes') as is_starter,
        minutes_played

    from {{ ref('base_spadl_files__lists') }}
    where game_id is not null and player_id is not null

),

periods as (

    select
        match_id,
        period_id::integer as period_id,
        sum(length_seconds) over (partition by match_id order by period_id) - length_seconds
            as starts

    from {{ ref('int_spadl_files__periods_checked') }}
    where period_id < 5

),

-- socceraction gives minutes alone. A starter's run from the kick-off, and a substitute's to the
-- final whistle.
changes as (

    select
        *,
        max(minutes_played) over (partition by match_id) as match_minutes,
        unnest(case
            when not is_starter then [if(minutes_played > 0, 'on', null)]
            when minutes_played < match_minutes then ['start', 'off']
            else ['start']
        end) as change

    from listed

),

timed as (

    select
        *,
        60 * case change
            when 'start' then 0
            when 'on' then match_minutes - minutes_played
            when 'off' then minutes_played
        end as seconds_gone

    from changes

)

select
    timed.match_id,
    timed.team_id,
    timed.player_id,
    timed.change,
    periods.period_id,
    timed.seconds_gone - periods.starts as time_seconds
from timed
asof inner join periods
    on timed.match_id = periods.match_id and timed.seconds_gone >= periods.starts
