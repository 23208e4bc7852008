models:
  - name: study_classifiers
    description: >
      One row per feature set and classifier: the first paper's Table 1, for scoring.
    config:
      meta:
        order_by: feature_set, classifier
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, classifier]
    columns:
      - name: feature_set
        description: '{{ doc("feature_set") }}'
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: features
        description: The columns used. A one-hot column ends in its category's id.
      - name: training_rows
        description: The rows fitted on.
      - name: rows
        description: The test actions.
      - name: negative_share
        description: '{{ doc("negative_share") }}'
      - name: fit_seconds
        description: The time that fitting took.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: brier
        description: Mean squared error.
      - name: log_loss
        description: Mean negative log of the probability given to what happened.
      - name: auroc
        description: Area under the ROC curve.
      - name: nbs
        description: brier over that of always predicting the observed rate.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: nll
        description: log_loss over that of always predicting the observed rate.
      - name: ece
        description: Calibration error in ten equal-width bins.
      - name: nbs_without_goals
        description: nbs with the goal actions left out.
      - name: auroc_without_goals
        description: auroc with the goal actions left out.
      - name: feature_count
        description: The number of columns used.
