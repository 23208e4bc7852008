models:
  - name: totals
    description: One row per match.
    columns:
      - name: xg
        description: Expected goals.
        data_tests:
          - between:
              arguments:
                high: 10
