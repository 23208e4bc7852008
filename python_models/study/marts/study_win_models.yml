models:
  - name: study_win_models
    description: >
      One row per win-draw-loss classifier and way of splitting the test matches' minutes into ten
      folds.
    config:
      meta:
        seed: "{{ var('seed') | as_number }}"
        order_by: classifier, split
    data_tests:
      - unique_key:
          arguments:
            columns: [classifier, split]
    columns:
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: split
        description: >
          by_row, as in the paper, or by_match, which keeps a match out of its own training.
      - name: rows
        description: The minutes predicted.
      - name: brier
        description: Mean squared error, summed over the three outcomes.
      - name: log_loss
        description: Mean negative log of the probability given to what happened.
      - name: ece
        description: Calibration error in ten equal-width bins, with the outcomes pooled.
      - name: rps
        description: Ranked probability score.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: accuracy
        description: The share of results that were the likeliest outcome.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: accuracy_sd
        description: The standard deviation of accuracy over the folds.
