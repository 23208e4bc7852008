models:
  - name: minute_pressure
    description: >
      One row per team and minute of a match in which it acted: the mean pressure on its actions.
    config:
      meta:
        order_by: match_id, team_id, period_id, period_minute
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id, period_id, period_minute]
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: period_minute
        description: '{{ doc("period_minute") }}'
      - name: tightness_pressure
        description: The mean pressure, by tightness.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 3
      - name: leverage_pressure
        description: The mean pressure, by leverage.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 3
