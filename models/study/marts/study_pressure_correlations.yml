models:
  - name: study_pressure_correlations
    description: One row per pair of pressure measures that vary over the test actions.
    config:
      meta:
        order_by: first_measure, second_measure
    data_tests:
      - unique_key:
          arguments:
            columns: [first_measure, second_measure]
    columns:
      - name: first_measure
        description: A column of action_pressure.
      - name: second_measure
        description: A column of action_pressure.
      - name: correlation
        description: Their Pearson correlation.
        data_tests:
          - between:
              arguments:
                low: -1
                high: 1
