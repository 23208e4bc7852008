models:
  - name: threat_cells
    description: >
      One row per fold and cell: its expected threat, from the training matches of other folds.
    config:
      tags: stored
    data_tests:
      - unique_key:
          arguments:
            columns: [fold, cell]
