models:
  - name: int_states_valued
    description: >
      One row per action: its labels and probabilities. A goal's are certain.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('spadl_actions')

  - name: restart_values
    description: >
      One row per fold, kind of restart and zone: what having such a restart is worth before it is
      taken, from the matches that the fold's models trained on. Zone -1 is the mean of the kind.
    config:
      tags: stored
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, restart_kind, restart_zone]
    columns:
      - name: p_scores
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_concedes
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: int_shots_featured
    description: One row per shot, with its features, outcome and fold.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]

  - name: int_actions_gridded
    description: >
      One row per move or shot in open play, with its cells on a 16 by 12 grid and how it ended.
    config:
      materialized: tracked_view
    columns:
      - name: start_cell
        data_tests:
          - between:
              arguments:
                low: 0
                high: 191
              config:
                meta:
                  partition_by: match_id

  - name: int_moves_counted
    description: >
      One row per fold, start cell, end cell, outcome and side of the mirror, with a count of
      training actions.
    config:
      materialized: tracked_view
    columns:
      - name: end_cell
        data_tests:
          - between:
              arguments:
                low: 0
                high: 191
