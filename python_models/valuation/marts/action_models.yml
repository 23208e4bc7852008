models:
  - name: action_models
    description: >
      One row per fold, feature set and target: a fitted classifier in its library's own format.
    config:
      tags: stored
      meta:
        classifier: "{{ var('classifier') }}"
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, feature_set, target]
    columns:
      - name: training_rows
        data_tests:
          - between:
              arguments:
                low: 1
