models:
  - name: pass_rates
    description: >
      One row per fold, provider and cell of like passes: how many were tried and completed in the
      matches that the fold learns from.
    config:
      tags: stored
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, provider, type_name, pass_kind, is_header, zone, direction,
              follows_opponent, is_pressed]
