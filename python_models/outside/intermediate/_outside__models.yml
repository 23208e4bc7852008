models:
  - name: int_outside__odds
    description: >
      One row per match with odds: its chances without the margin, and the goals that they imply.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id]
