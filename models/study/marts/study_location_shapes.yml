models:
  - name: study_location_shapes
    description: >
      One row per classifier, coordinate and metre: the first paper's Figure 1.
    config:
      meta:
        order_by: classifier, feature, value
    data_tests:
      - unique_key:
          arguments:
            columns: [classifier, feature, value]
    columns:
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: feature
        description: end_x_a0 or end_y_a0.
      - name: value
        description: The coordinate, in metres.
      - name: score
        description: What it adds to the log-odds of scoring.
        data_tests:
          - between
