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

  - name: gam_probabilities
    description: >
      One row per action: the GAM's probabilities, and the ten inputs of each.
    config:
      tags: scoring
      meta:
        partition_by: match_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('spadl_actions')

  - name: gam_bins
    description: One row per target, fold, term and bin of the GAM.
    data_tests:
      - unique_key:
          arguments:
            columns: [target, fold, term, bin]
