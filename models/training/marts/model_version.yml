models:
  - name: model_version
    description: >
      One row: when, why and how the models were trained.
    config:
      # Its clock is no input, or an interrupted build would train again.
      tags: [stored, refs_only]
    columns:
      - name: version
        description: Counts up from 1 with each training in a warehouse.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: trained_at
        description: In UTC.
      - name: reason
        description: Why they were trained.
        data_tests:
          - not_null
      - name: matches
        description: The number of training matches.
      - name: folds
        description: The number of cross-fitting folds.
      - name: model_folds
        description: >
          The number of sets of models: folds, and one more under a named split.
      - name: settings
        description: The vars that they depend on, as JSON.
      - name: libraries
        description: The versions of pitchhouse and its libraries, as JSON.
      - name: is_demo
        description: Whether they were trained on the simulated demo.
      - name: starter
        description: >
          A short name for the starter models that they began from. Null if trained afresh.
      - name: definition
        description: A short name for the SQL of their features and labels.
