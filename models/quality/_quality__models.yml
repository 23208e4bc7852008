models:
  - name: int_events_audited
    description: One row per match and kind of event that could not be used or is unknown.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_matches_audited
    description: One row per match and way in which it does not add up.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_predictions_counted
    description: >
      One row per model, target, feature set, competition, rounded probability and outcome, with a
      count of held-out predictions.
    columns:
      - name: probability
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: is_set_apart
        description: Whether the action is a goal or, among shots, a penalty.

  - name: int_quality__rules_audited
    description: >
      One row per rule or deduction that matches nothing, or league whose rules were assumed.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null
