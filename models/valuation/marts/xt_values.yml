models:
  - name: xt_values
    description: >
      One row per pass, cross, carry or take-on in open play: the expected threat that it added.
    config:
      materialized: tracked_view
      meta:
        order_by: match_id, action_id
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: action_id
        description: '{{ doc("action_id") }}'
      - name: is_completed
        description: Whether the team kept the ball.
      - name: start_xt
        description: The threat of the cell where the move began.
      - name: end_xt
        description: The threat of the cell where it ended, or 0 if it failed.
      - name: xt_value
        description: end_xt minus start_xt, so a failed move loses all the threat that it had.
