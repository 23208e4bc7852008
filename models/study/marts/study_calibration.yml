models:
  - name: study_calibration
    description: >
      One row per feature set, classifier and twentieth of the test actions by predicted
      probability.
    config:
      meta:
        order_by: feature_set, classifier, bin
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, classifier, bin]
    columns:
      - name: feature_set
        description: '{{ doc("feature_set") }}'
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: bin
        description: The bin's place, from the lowest predictions.
      - name: predicted
        description: The mean predicted probability of scoring.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: observed
        description: The share of states after which the team scored.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
