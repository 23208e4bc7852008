{% set grid = threat_grid() %}

with

cells as (

    select * from {{ ref('threat_cells') }}

)

select
    fold,
    cell // {{ grid.across }} as x_cell,
    cell % {{ grid.across }} as y_cell,
    (x_cell + 0.5)::double * 105 / {{ grid.along }} as centre_x,
    (y_cell + 0.5)::double * 68 / {{ grid.across }} as centre_y,
    p_shot,
    p_goal,
    p_move,
    xt
from cells
