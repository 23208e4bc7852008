models:
  - name: action_pressure
    description: >
      One row per action: the pressure on the player just before it, by both measures.
    config:
      materialized: tracked_view
      meta:
        order_by: match_id, action_id
    data_tests:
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
      - name: importance
        description: The match's importance to the acting team, from 0 to 1.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: closeness
        description: How evenly matched the teams are, from 0 to 1 within the season.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: confidence
        description: >
          1 for the season's poorest form over the past 30 days, 0 for the best, and 0.5 with no
          history.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: tightness
        description: 1 when win, draw and loss are equally likely, and 0 when one is certain.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: leverage
        description: Expected points if the team scored now, minus those if it conceded now, over 3.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: pre_game_pressure
        description: importance + closeness + confidence.
      - name: tightness_pressure
        description: pre_game_pressure times tightness.
      - name: leverage_pressure
        description: pre_game_pressure times leverage.
      - name: tightness_tier
        description: low, medium or high, by tightness_pressure within the season.
      - name: leverage_tier
        description: low, medium or high, by leverage_pressure within the season.
