models:
  - name: study_forest_errors
    description: >
      One row per feature set, target and split: the errors of the second paper's random forest.
    config:
      meta:
        order_by: feature_set, target, split
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, target, split]
    columns:
      - name: feature_set
        description: execution or decision.
      - name: target
        description: '{{ doc("target") }}'
      - name: split
        description: train (one in eight training actions) or test.
      - name: negative_share
        description: '{{ doc("negative_share") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: r2
        description: The share of the label's variance that the probabilities explain.
      - name: mean_absolute_error
        description: The mean distance between label and probability.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: median_absolute_error
        description: The median distance between label and probability.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
