models:
  - name: stg_rules__deductions
    description: One row per deduction of league points, from the seed or the data folder.
    config:
      materialized: tracked_view
    columns:
      - name: points
        data_tests:
          - between:
              arguments:
                low: 0

  - name: stg_rules__leagues
    description: One row per league rule, from the data folder or the seed.
    config:
      materialized: tracked_view
    columns:
      - name: relegation_places
        data_tests:
          - between:
              arguments:
                low: 0
                nullable: true
      - name: champions_league_places
        data_tests:
          - between:
              arguments:
                low: 0
                nullable: true
      - name: europa_league_places
        data_tests:
          - between:
              arguments:
                low: 0
                nullable: true
      - name: relegation_playoff_places
        data_tests:
          - between:
              arguments:
                low: 0
                nullable: true
