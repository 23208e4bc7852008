models:
  - name: action_features
    description: >
      One row per action: the game state just after it, in the acting team's direction. Columns
      ending `_a0` describe the action, `_a1` the one before, and so on. docs/vaep.md lists them.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
    columns:
      - name: start_distance_a0
        data_tests:
          - between:
              arguments:
                low: 0
                high: 111
