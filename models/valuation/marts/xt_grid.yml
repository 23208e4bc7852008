models:
  - name: xt_grid
    description: >
      One row per fold and cell of the pitch's grid: expected threat. Average over folds to draw
      it.
    config:
      meta:
        order_by: fold, x_cell, y_cell
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, x_cell, y_cell]
    columns:
      - name: fold
        description: '{{ doc("fold") }}'
      - name: x_cell
        description: The cell's column, from 0 at the team's own goal line.
      - name: y_cell
        description: The cell's row, from 0 at its right touchline.
      - name: centre_x
        description: The cell's centre, in metres up the pitch.
      - name: centre_y
        description: The cell's centre, in metres from the right touchline.
      - name: p_shot
        description: The share of actions here that are shots.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_goal
        description: The share that are goals.
      - name: p_move
        description: The share that are completed moves. The rest lose the ball.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: xt
        description: The probability that unbroken possession from here ends in a goal.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
