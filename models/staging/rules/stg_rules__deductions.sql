with

seeded as (

    select * from {{ ref('points_deductions') }}

),

supplied as (

    select * from {{ ref('base_rules__deductions') }}

),

combined as (

    select
        *,
        'seeds/points_deductions.csv' as file
    from seeded
    union all by name
    select * from supplied

),

typed as (

    select
        file,
        competition_id::varchar as competition_id,
        season_id::varchar as season_id,
        team_id::varchar as team_id,
        abs(points::integer) as points,
        effective_on::date as effective_on

    from combined
    where {{ refuse_if('abs(points) > 999', '{}: {} points cannot be deducted', 'file', 'points') }}

),

-- Two like rows in a file are two deductions. The same rows in another file are a copy.
counted as (

    select
        *,
        row_number() over (partition by typed) as occurrence

    from typed

)

select
    min(file) as file,
    lower(competition_id) as competition_id,
    lower(season_id) as season_id,
    lower(team_id) as team_id,
    points,
    effective_on,
    occurrence
from counted
group by all
