{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}
    where player_id is not null

),

lineups as (

    select * from {{ ref('input_lineups') }}

),

unlisted as (

    select actions.*
    from actions
    anti join lineups on actions.match_id = lineups.match_id and actions.team_id = lineups.team_id

),

spans as (

    select
        match_id,
        team_id,
        player_id,
        min({{ match_moment('period_id', 'time_seconds') }}) as first_moment,
        max({{ match_moment('period_id', 'time_seconds') }}) as last_moment,
        bool_or(result_name = 'red_card') as is_sent_off

    from unlisted
    group by all

),

-- The first eleven to act are taken to have started and, for each further player,
-- whoever stopped acting soonest to have gone off.
ranked as (

    select
        *,
        row_number() over (side order by first_moment, player_id) <= 11 as is_starter,
        row_number() over (side order by is_sent_off, last_moment, player_id)
        <= count(*) over side - 11 as is_replaced

    from spans
    window side as (partition by match_id, team_id)

),

changes as (

    select
        match_id,
        team_id,
        player_id,
        unnest([if(is_starter, 'start', 'on'), if(is_replaced, 'off', null)]) as change,
        unnest([if(is_starter, {{ match_moment(1, 0) }}, first_moment), last_moment]) as moment

    from ranked

)

select * from changes
where change is not null
