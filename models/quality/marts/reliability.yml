models:
  - name: reliability
    description: >
      One row per player metric: how well its value in odd rounds agrees with that in even rounds,
      for outfield players with 900 minutes (or 30% of the most minutes, if that is less).
    config:
      meta:
        order_by: metric, pressure_method
    data_tests:
      - unique_key:
          arguments:
            columns: [metric, pressure_method]
    columns:
      - name: metric
        description: >
          A column of player_ratings or player_pressure_profiles, or raw_gap for high_value minus
          low_value.
        data_tests:
          - not_null
      - name: pressure_method
        description: The pressure method, for a metric of player_pressure_profiles.
      - name: players
        description: The player seasons compared.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: split_half_correlation
        description: >
          The correlation between the halves. A whole season is more reliable: about 2r / (1 + r).
        data_tests:
          - between:
              arguments:
                low: -1
                high: 1
                nullable: true
      - name: within_position_correlation
        description: The same after taking out each position's mean.
      - name: predicts_vaep_correlation
        description: Within position, the correlation with the other half's vaep_per_90.
