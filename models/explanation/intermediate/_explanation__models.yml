models:
  - name: int_explanation__states
    description: >
      One row per action: the GAM's probabilities, with what valuing them needs.
    config:
      materialized: tracked_view
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')

  - name: int_explanation__category_names
    description: One row per id that a categorical feature can take, with its name.
    data_tests:
      - unique_key:
          arguments:
            columns: [feature, id]
