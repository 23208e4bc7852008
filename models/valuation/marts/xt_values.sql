{{ config(meta={'partition_by': 'match_id'}) }}

with

moves as (

    select * from {{ ref('int_valuation__gridded_actions') }}
    where outcome in ('moved', 'lost')

),

folds as (

    select * from {{ ref('int_training__folds') }}

),

cells as (

    select * from {{ ref('threat_cells') }}

)

select
    moves.match_id,
    moves.action_id,
    moves.outcome = 'moved' as is_completed,
    origin.xt::float as start_xt,
    if(is_completed, destination.xt, 0)::float as end_xt,
    end_xt - start_xt as xt_value
from moves
inner join folds on moves.match_id = folds.match_id
inner join cells as origin on folds.fold = origin.fold and moves.start_cell = origin.cell
inner join cells as destination
    on folds.fold = destination.fold and moves.end_cell = destination.cell
