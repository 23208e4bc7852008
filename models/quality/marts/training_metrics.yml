models:
  - name: training_metrics
    description: One row per row of model_metrics, as it stood when the models were trained.
    config:
      tags: stored
    columns:
      - name: rows
        description: The number of predictions scored.
        data_tests:
          - between:
              arguments:
                low: 1
