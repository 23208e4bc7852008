with

matches as (

    select * from {{ ref('stg_wyscout__matches') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

sides as (

    select
        match_id,
        may_have_extra_time,
        unnest([home_team_id, away_team_id]) as team_id,
        unnest([home_formation, away_formation]) as formation

    from matches

),

starters as (

    select
        match_id,
        team_id,
        unnest(formation ->> '$.lineup[*].playerId') as player_id

    from sides

),

substitutions as (

    select
        match_id,
        team_id,
        may_have_extra_time,
        unnest(formation ->> '$.substitutions[*]') as substitution,
        -- Minute 46 is the first of the second half, so it starts 45 minutes in.
        greatest(try_cast(substitution ->> 'minute' as integer) - 1, 0) as minutes_gone

    from sides

),

timed as (

    select
        substitutions.match_id,
        substitutions.team_id,
        substitutions.substitution ->> 'playerIn' as player_in,
        substitutions.substitution ->> 'playerOut' as player_out,
        period_rules.period_id,
        (substitutions.minutes_gone - period_rules.starts_at_minute) * 60 as time_seconds

    from substitutions
    inner join period_rules
        on substitutions.minutes_gone >= period_rules.starts_at_minute
            and (substitutions.may_have_extra_time or period_rules.period_id <= 2)
    qualify period_rules.period_id = max(period_rules.period_id) over (
            partition by substitutions.match_id, substitutions.substitution
        )

),

changes as (

    select
        match_id,
        team_id,
        player_id,
        'start' as change,
        1 as period_id,
        0 as time_seconds
    from starters
    union all
    select
        match_id,
        team_id,
        player_in,
        'on' as change,
        period_id,
        time_seconds
    from timed
    union all
    select
        match_id,
        team_id,
        player_out,
        'off' as change,
        period_id,
        time_seconds
    from timed

)

select
    * replace (
        {{ provider_key('wyscout', 'player_id') }} as player_id,
        period_id::integer as period_id,
        time_seconds::double as time_seconds
    )
from changes
