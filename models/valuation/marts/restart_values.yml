models:
  - name: restart_values
    description: >
      One row per fold, kind of restart and zone: what having such a restart is worth before it is
      taken, from the matches that the fold's models trained on. Zone -1 is the mean of the kind.
    config:
      tags: stored
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, restart_kind, restart_zone]
    columns:
      - name: p_scores
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_concedes
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
