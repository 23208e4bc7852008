models:
  - name: int_events_audited
    description: One row per match and kind of event that could not be used or is unknown.
    config:
      materialized: view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_matches_audited
    description: One row per match and way in which it does not add up.
    config:
      materialized: view
    columns:
      - name: message
        data_tests:
          - not_null
