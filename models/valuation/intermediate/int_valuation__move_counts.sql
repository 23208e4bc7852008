{% set grid = threat_grid() %}

with

gridded as (

    select * from {{ ref('int_valuation__gridded_actions') }}

),

folds as (

    select * from {{ ref('int_training__folds') }}
    where is_training

),

counted as (

    select
        folds.fold,
        gridded.start_cell,
        gridded.end_cell,
        gridded.outcome,
        {{ grid.along * grid.across }} as cells,
        count(*) as actions

    from gridded
    inner join folds on gridded.match_id = folds.match_id
    group by all

),

-- The pitch is taken to be the same on the left as on the right, which doubles the data.
mirrored as (

    select
        * replace (
            start_cell + {{ grid.across - 1 }} - 2 * (start_cell % {{ grid.across }})
                as start_cell,
            end_cell + {{ grid.across - 1 }} - 2 * (end_cell % {{ grid.across }})
                as end_cell,
        )

    from counted

)

select * from counted
union all
select * from mirrored
