models:
  - name: int_quality__event_issues
    description: One row per match and kind of event that could not be used or is unknown.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_quality__match_issues
    description: One row per match and way in which it does not add up.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_quality__prediction_counts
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

  - name: int_quality__rule_issues
    description: >
      One row per rule or deduction that matches nothing, or league whose rules were assumed.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_quality__metric_halves
    description: >
      One row per metric and regular outfield player, with its value in odd and in even rounds.
    data_tests:
      - unique_key:
          arguments:
            columns: [metric, pressure_method, player_id, competition_id, season_id]

  - name: int_quality__result_issues
    description: >
      One row per part of the results files that is unused, or league that is not modelled.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null
