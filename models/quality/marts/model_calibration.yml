models:
  - name: model_calibration
    description: >
      One row per model, target and bin of predicted probability, on matches that the model did
      not train on. Goal actions are left out of scores and concedes.
    config:
      meta:
        order_by: model, target, bin
    data_tests:
      - unique_key:
          arguments:
            columns: [model, target, bin]
    columns:
      - name: model
        description: The kind of model.
      - name: target
        description: scores, concedes, goal (of a shot), or result (with its three outcomes pooled).
      - name: bin
        description: The bin's place, from the lowest probabilities.
      - name: predictions
        description: The number of predictions in it.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: predicted
        description: Their mean probability.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: observed
        description: The share that came true.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
