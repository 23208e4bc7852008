models:
  - name: match_folds
    description: >
      One row per match with events: its fold, and whether models may train on it.
    data_tests:
      - holds:
          name: match_folds_keep_test_matches_out
          arguments:
            expression: not (is_training and is_named_test)
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: fold
        description: '{{ doc("fold") }}'
        data_tests:
          - between:
              arguments:
                low: 0

  - name: training_sample
    description: One row per action that the classifiers train on, with its features and labels.
    columns:
      - name: draw_rate
        description: The chance that a negative row like this one is kept. Fitting corrects for it.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: int_states_valued
    description: >
      One row per action: its labels and probabilities. A goal's are certain.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('spadl_actions')

  - name: restart_values
    description: >
      One row per fold, kind of restart and zone: what having such a restart is worth before it is
      taken, from the matches that the fold's models trained on.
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

  - name: int_shots_featured
    description: One row per shot, with its features, outcome and fold.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]

  - name: int_actions_gridded
    description: >
      One row per move or shot in open play, with its cells on a 16 by 12 grid and how it ended.
    config:
      materialized: view
    columns:
      - name: start_cell
        data_tests:
          - between:
              arguments:
                low: 0
                high: 191

  - name: int_moves_counted
    description: >
      One row per fold, start cell, end cell, outcome and side of the mirror, with a count of
      training actions.
    columns:
      - name: end_cell
        data_tests:
          - between:
              arguments:
                low: 0
                high: 191

  - name: match_links
    description: >
      One row per match, with an id that every provider's copy of it shares. Copies are found by
      date, team names and score.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: real_match_id
        description: '{{ doc("real_match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('input_matches')
                field: match_id
