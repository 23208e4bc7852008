with

squads as (

    select * from {{ ref('stg_kloppy__squads') }}
    where is_starter

),

substitutions as (

    select * from {{ ref('stg_kloppy__events') }}
    where kind = 'SUBSTITUTION'

)

select
    match_id,
    team_id,
    player_id,
    'start' as change,
    1 as period_id,
    0::double as time_seconds
from squads

union all

select
    match_id,
    team_id,
    unnest([player_id, replacement_id]) as player_id,
    unnest(['off', 'on']) as change,
    period_id,
    time_seconds
from substitutions
