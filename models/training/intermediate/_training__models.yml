models:
  - name: int_training__folds
    description: >
      One row per match with events: the fold whose models value it, and whether any model trained
      on it.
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

  - name: int_training__sample
    description: One row per action that the classifiers train on, with its features and labels.
    columns:
      - name: draw_rate
        description: The chance that a negative row like this one is kept. Fitting corrects for it.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: int_training__match_links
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

  - name: int_training__named_matches
    description: One row per match that has been played, with what identifies it across providers.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_training__candidates
    description: >
      One row per match with events: whether the train_ and test_ vars let models train on it.
    data_tests:
      - holds:
          name: training_candidates_keep_test_matches_out
          arguments:
            expression: not (is_eligible and is_named_test)
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_training__match_changes
    description: >
      One row: how many matches this build adds, changes and removes. It stops the build if over a
      fifth of the real ones would go.
    data_tests:
      - holds:
          name: only_published_matches_are_removed
          arguments:
            expression: real_matches = 0 or removed <= real_matches

  - name: int_training__plan
    description: >
      One row: whether this build trains new models, and why. Each model tagged `stored` asks it.
    data_tests:
      - holds:
          name: models_are_trained_unless_some_are_at_hand
          arguments:
            expression: is_training or models_digest is not null

  - name: int_training__drawn_matches
    description: One row per match that new models would train on.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
