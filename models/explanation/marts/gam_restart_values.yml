models:
  - name: gam_restart_values
    description: >
      One row per fold, kind of restart and zone: restart_values by the GAM's probabilities.
    config:
      tags: stored
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, restart_kind, restart_zone]
