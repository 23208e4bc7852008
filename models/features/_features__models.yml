models:
  - name: action_features
    description: >
      One row per action: the game state just after it, in the acting team's direction. Columns
      ending `_a0` describe the action, `_a1` the one before, and so on. docs/vaep.md lists them.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
          config:
            meta:
              partition_by: match_id
      - same_row_count:
          arguments:
            other: ref('spadl_actions')
    columns:
      - name: start_distance_a0
        data_tests:
          - between:
              arguments:
                low: 0
                high: 111

  - name: action_labels
    description: >
      One row per action: whether its team scores or concedes within the label window.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
          config:
            meta:
              partition_by: match_id
      - same_row_count:
          arguments:
            other: ref('spadl_actions')
      - holds:
          name: action_labels_never_both
          arguments:
            expression: not (scores and concedes)
      - holds:
          name: action_labels_mark_every_goal
          arguments:
            expression: scores or concedes or not is_goal_action
