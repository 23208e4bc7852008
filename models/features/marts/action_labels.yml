models:
  - name: action_labels
    description: >
      One row per action: whether its team scores or concedes within the label window.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
      - holds:
          name: action_labels_never_both
          arguments:
            expression: not (scores and concedes)
      - holds:
          name: action_labels_mark_every_goal
          arguments:
            expression: scores or concedes or not is_goal_action
