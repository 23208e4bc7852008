models:
  - name: action_values
    description: >
      One row per action: what it was worth to the acting team, by models that did not train on
      its match.
    config:
      meta:
        progress: Valuing the actions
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
      - name: scores
        description: Whether the team scored in this action or the next nine (the label).
      - name: concedes
        description: Whether the team conceded in this action or the next nine (the label).
      - name: is_goal_action
        description: Whether this action is itself a goal or an own goal.
      - name: p_scores
        description: The probability of `scores`, knowing the action's result.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_concedes
        description: The probability of `concedes`, knowing the action's result.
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
      - name: decision_p_scores
        description: The probability of `scores`, not knowing the action's result.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: decision_p_concedes
        description: The probability of `concedes`, not knowing the action's result.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: decision_value
        description: '{{ doc("decision_value") }}'
        data_tests:
          - between:
              arguments:
                low: -2
                high: 2
