with

deductions as (

    select * from {{ ref('points_deductions') }}

)

select
    competition_id::varchar as competition_id,
    season_id::varchar as season_id,
    team_id::varchar as team_id,
    abs(points::integer) as points,
    effective_on::date as effective_on
from deductions
