{% if keeps_models() %}

    select * from {{ kept('pass_rates') }}

{% else %}

    with

    cells as (

        select * from {{ ref('int_possession__pass_cells') }}

    ),

    folds as (

        select * from {{ ref('int_training__folds') }}
        where is_training

    ),

    models as (

        select
            starter,
            unnest(range(model_folds))::integer as fold

        from {{ ref('model_version') }}

    ),

    counted as (

        select
            folds.fold,
            cells.* exclude (cells.match_id, cells.action_id, cells.is_completed),
            count(*) as passes,
            count_if(cells.is_completed) as completed

        from cells
        inner join folds on cells.match_id = folds.match_id
        group by all

    ),

    held_out as (

        select counted.* replace (models.fold as fold)
        from counted
        inner join models on counted.fold != models.fold
        {% if settings_suit_the_starter() %}

            union all

            select starter.* replace (models.fold as fold)
            from pitchhouse_starter.pass_rates as starter
            inner join models on starter.fold = models.fold % 2 and models.starter is not null
        {% endif %}

    )

    select
        * exclude (passes, completed),
        sum(passes)::integer as passes,
        sum(completed)::integer as completed
    from held_out
    group by all

{% endif %}
