models:
  - name: int_explanation__probabilities
    description: >
      One row per action: the GAM's probabilities, and the ten inputs of each.
    config:
      tags: scoring
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')

  - name: int_explanation__bins
    description: One row per target, fold, term and bin of the GAM.
    data_tests:
      - unique_key:
          arguments:
            columns: [target, fold, term, bin]
