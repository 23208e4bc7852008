{{ config(meta={'partition_by': 'match_id'}) }}

{% set prior_passes = 20 %}

with

cells as (

    select * from {{ ref('int_possession__pass_cells') }}

),

rates as (

    select * from {{ ref('pass_rates') }}

),

folds as (

    select
        match_id,
        fold

    from {{ ref('int_training__folds') }}

),

-- A thinly seen cell leans on the same cell of every provider, and that on its kind of pass.
overall as (

    select
        fold,
        sum(completed) / sum(passes) as rate

    from rates
    group by all

),

kinds as (

    select
        rates.fold,
        rates.type_name,
        rates.pass_kind,
        (sum(rates.completed) + {{ prior_passes }} * min(overall.rate))
        / (sum(rates.passes) + {{ prior_passes }}) as rate

    from rates
    inner join overall on rates.fold = overall.fold
    group by all

),

-- noqa: disable=ST07,RF02
pooled as (

    select
        fold,
        {{ pass_cell() }},
        (sum(completed) + {{ prior_passes }} * min(kinds.rate))
        / (sum(passes) + {{ prior_passes }}) as rate

    from rates
    inner join kinds using (fold, type_name, pass_kind)
    group by all

),

expected as (

    select
        cells.match_id,
        cells.action_id,
        cells.is_completed,
        coalesce(pooled.rate, kinds.rate, overall.rate) as prior_rate,
        (coalesce(rates.completed, 0) + {{ prior_passes }} * prior_rate)
        / (coalesce(rates.passes, 0) + {{ prior_passes }}) as rate

    from cells
    inner join folds using (match_id)
    left join overall using (fold)
    left join kinds using (fold, type_name, pass_kind)
    left join pooled using (fold, {{ pass_cell() }})
    left join rates using (fold, provider, is_pressed, {{ pass_cell() }})

)

select
    match_id,
    action_id,
    is_completed,
    rate::float as expected_completion
from expected
