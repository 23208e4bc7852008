with

cells as (

    select * from {{ ref('threat_cells') }}

)

select
    fold,
    cell // 12 as x_cell,
    cell % 12 as y_cell,
    (x_cell + 0.5)::double * 105 / 16 as centre_x,
    (y_cell + 0.5)::double * 68 / 12 as centre_y,
    p_shot,
    p_goal,
    p_move,
    xt
from cells
