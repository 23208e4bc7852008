with

gridded as (

    select * from {{ ref('int_actions_gridded') }}

),

folds as (

    select * from {{ ref('match_folds') }}
    where is_training

),

counted as (

    select
        folds.fold,
        gridded.start_cell,
        gridded.end_cell,
        gridded.outcome,
        count(*) as actions

    from gridded
    inner join folds on gridded.match_id = folds.match_id
    group by all

),

-- The pitch is taken to be the same on the left as on the right, which doubles the data.
mirrored as (

    select
        * replace (
            {% for cell in ['start_cell', 'end_cell'] %}
                {{ cell }} + 11 - 2 * ({{ cell }} % 12) as {{ cell }},
            {% endfor %}
        )

    from counted

)

select * from counted
union all
select * from mirrored
