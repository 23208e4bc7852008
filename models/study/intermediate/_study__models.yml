models:
  - name: int_study__training
    description: One row per sampled action that the study trains on.
    config:
      materialized: tracked_view
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]

  - name: int_study__states
    description: One row per action that the study predicts, with its features and labels.
    config:
      materialized: tracked_view
    columns:
      - name: is_test
        data_tests:
          - not_null

  - name: int_study__forest_states
    description: One row per action that the study predicts, with labels and forest probabilities.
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

  - name: int_study__values
    description: >
      One row per test player, action type, pressure method and tier, with summed forest values.
    columns:
      - name: vaep_value
        description: '{{ doc("vaep_value") }}'
        data_tests:
          - between

  - name: int_study__profiles
    description: One row per test player and pressure method, with mean forest values by tier.
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, pressure_method]
