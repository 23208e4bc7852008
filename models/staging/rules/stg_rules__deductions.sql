with

seeded as (

    select * from {{ ref('points_deductions') }}

),

supplied as (

    select * from {{ ref('base_rules__deductions') }}

),

combined as (

    select * from seeded
    union all by name
    select * from supplied

)

select distinct
    competition_id::varchar as competition_id,
    season_id::varchar as season_id,
    team_id::varchar as team_id,
    abs(points::integer) as points,
    effective_on::date as effective_on
from combined
