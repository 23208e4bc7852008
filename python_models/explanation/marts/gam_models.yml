models:
  - name: gam_models
    description: >
      One row per fold and target: an Explainable Boosting Machine on the ten most important
      features, as interpret's JSON.
    config:
      tags: stored
      meta:
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, target]
      - holds:
          name: gam_models_use_ten_features
          arguments:
            expression: len(features) = 10
