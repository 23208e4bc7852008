models:
  - name: passes
    description: >
      One row per pass, cross or restart that is passed, with how often one like it arrives in other
      matches.
    config:
      meta:
        order_by: match_id, action_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
      - holds:
          name: passes_have_a_probability
          arguments:
            expression: >
              coalesce(expected_completion between 0 and 1, true)
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: action_id
        description: '{{ doc("action_id") }}'
      - name: is_completed
        description: Whether it reached a team-mate.
      - name: expected_completion
        description: >
          The chance of that, from its kind, starting place, direction and pressure, but not its
          length.
