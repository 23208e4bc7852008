models:
  - name: int_valuation__action_probabilities
    description: >
      One row per action: its four probabilities, from the models of its fold.
    config:
      tags: scoring
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')

  - name: int_valuation__shot_probabilities
    description: >
      One row per shot: its expected goals, from the model of its fold.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_valuation__shot_features')
