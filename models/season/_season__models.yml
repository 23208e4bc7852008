models:
  - name: match_strengths
    description: >
      One row per match or fixture: the two sides' strength before kick-off.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: home_expected_goals
        data_tests:
          - between:
              arguments:
                low: 0.01
      - name: away_expected_goals
        data_tests:
          - between:
              arguments:
                low: 0.01
      - name: strength_gap
        description: Home strength minus away strength, in the source's own units.
        data_tests:
          - not_null
