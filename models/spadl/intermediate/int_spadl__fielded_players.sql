{{ config(meta={'partition_by': 'match_id'}) }}

with

lineups as (

    select * from {{ ref('input_lineups') }}

),

estimated as (

    select * from {{ ref('int_spadl__estimated_lineups') }}

),

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

-- Acting proves that a player was on, whatever the lineup says.
sightings as (

    select
        match_id,
        team_id,
        player_id,
        change,
        {{ match_moment('period_id', 'time_seconds') }} as moment

    from lineups

    union all

    select * from estimated

    union all

    select
        match_id,
        team_id,
        player_id,
        'action' as change,
        {{ match_moment('period_id', 'time_seconds') }} as moment

    from actions

),

fielded as (

    select
        match_id,
        player_id,
        team_id,
        bool_or(change = 'start') as is_starter,
        bool_or(change != 'action') as is_in_lineup,
        min(moment) as on_moment,
        min(moment) filter (where change = 'off') as replaced_moment

    from sightings
    where player_id is not null
    group by match_id, player_id, team_id
    -- An event may carry the wrong side's player, but he plays for one team.
    qualify row_number() over (
            partition by match_id, player_id order by is_in_lineup desc, count(*) desc, team_id asc
        ) = 1

)

select * from fielded
