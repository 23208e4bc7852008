models:
  - name: int_valuation__states
    description: >
      One row per action: its labels and probabilities. A goal's are certain.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')

  - name: int_valuation__shot_features
    description: One row per shot, with its features, outcome and fold.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]

  - name: int_valuation__gridded_actions
    description: >
      One row per move or shot in open play, with its cells on the threat grid and how it ended.
    config:
      materialized: tracked_view
    columns:
      - name: start_cell
        data_tests:
          - between:
              arguments:
                low: 0

  - name: int_valuation__move_counts
    description: >
      One row per fold, start cell, end cell, outcome and side of the mirror, with a count of
      training actions.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: moves_stay_on_the_grid
          arguments:
            expression: least(start_cell, end_cell) >= 0 and greatest(start_cell, end_cell) < cells

  - name: int_valuation__frame_features
    description: One row per shot that has a freeze frame, with how open the goal was.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
