models:
  - name: gam_features
    description: >
      One row per target, fold and candidate feature, ranked by importance on the fold's training
      data.
    config:
      meta:
        order_by: target, fold, rank
    data_tests:
      - unique_key:
          arguments:
            columns: [target, fold, rank]
    columns:
      - name: target
        description: '{{ doc("target") }}'
      - name: fold
        description: '{{ doc("fold") }}'
      - name: rank
        description: The feature's place, from 1. With several providers, the provider comes first.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: feature
        description: The feature's name. `_a0` marks the action itself, and `_a1` the one before.
      - name: importance
        description: Its share of the total gain of a short XGBoost fit.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: is_used
        description: Whether it is one of the GAM's ten.
      - name: meaning
        description: What the feature measures, in words.
        data_tests:
          - not_null
