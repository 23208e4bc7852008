models:
  - name: int_gam_states
    description: >
      One row per action: the GAM's probabilities, with what valuing them needs.
    config:
      materialized: tracked_view
    data_tests:
      - same_row_count:
          arguments:
            other: ref('spadl_actions')
          config:
            meta:
              partition_by: match_id

  - name: gam_restart_values
    description: >
      One row per fold, kind of restart and zone: restart_values by the GAM's probabilities.
    config:
      tags: stored
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, restart_kind, restart_zone]

  - name: int_categories_named
    description: One row per id that a categorical feature can take, with its name.
    data_tests:
      - unique_key:
          arguments:
            columns: [feature, id]
