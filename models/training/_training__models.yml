models:
  - name: match_folds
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

  - name: training_sample
    description: One row per action that the classifiers train on, with its features and labels.
    config:
      meta:
        partition_by: match_id
    columns:
      - name: draw_rate
        description: The chance that a negative row like this one is kept. Fitting corrects for it.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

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

  - name: int_matches_named
    description: One row per match that has been played, with what identifies it across providers.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: training_candidates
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

  - name: match_changes
    description: >
      One row: how many matches this build adds, changes and removes. It stops the build if over a
      fifth of the real ones would go.
    data_tests:
      - holds:
          name: only_published_matches_are_removed
          arguments:
            expression: real_matches = 0 or removed <= real_matches

  - name: training_plan
    description: >
      One row: whether this build trains new models, and why. If not, each model tagged `stored`
      takes its rows from the models at hand.
    config:
      tags: volatile
    data_tests:
      - holds:
          name: training_plan_gives_a_reason
          arguments:
            expression: is_training = (reason is not null)

  - name: int_matches_drawn
    description: One row per match that new models would train on.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: training_matches
    description: One row per match that the models trained on.
    config:
      tags: stored
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: fold
        description: Every fold's models but this one's trained on the match.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: digest
        description: Its features_digest in match_digests, as the models knew it.
      - name: actions_digest
        description: Its actions_digest then.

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

  - name: training_metrics
    description: One row per row of model_metrics, as it stood when the models were trained.
    config:
      tags: stored
    columns:
      - name: rows
        description: The number of predictions scored.
        data_tests:
          - between:
              arguments:
                low: 1
