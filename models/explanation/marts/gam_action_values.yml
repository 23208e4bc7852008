models:
  - name: gam_action_values
    description: >
      One row per action: its probabilities and value by the ten-feature GAM, which
      action_explanations takes apart.
    config:
      meta:
        order_by: match_id, action_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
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
      - name: follows
        description: >
          What the value is measured from: own_team (its previous action), turnover or restart.
      - name: p_scores
        description: The GAM's probability that the team scores.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_concedes
        description: The GAM's probability that the team concedes.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: offensive_value
        description: '{{ doc("offensive_value") }}'
      - name: defensive_value
        description: '{{ doc("defensive_value") }}'
      - name: vaep_value
        description: '{{ doc("vaep_value") }}'
        data_tests:
          - between:
              arguments:
                low: -2
                high: 2
