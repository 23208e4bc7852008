models:
  - name: study_matches
    description: One row per match in the study.
    config:
      tags: published
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: is_test
        description: Whether it is tested on. The others are trained on.

  - name: int_study_training
    description: One row per sampled action that the study trains on.
    config:
      materialized: tracked_view
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]

  - name: int_study_states
    description: One row per action that the study predicts, with its features and labels.
    config:
      materialized: tracked_view
    columns:
      - name: is_test
        data_tests:
          - not_null

  - name: int_study_forest_states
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

  - name: int_study_values
    description: >
      One row per test player, action type, pressure method and tier, with summed forest values.
    columns:
      - name: vaep_value
        description: '{{ doc("vaep_value") }}'
        data_tests:
          - between

  - name: int_study_profiles
    description: One row per test player and pressure method, with mean forest values by tier.
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, pressure_method]

  - name: study_classifiers
    description: >
      One row per feature set and classifier: the first paper's Table 1, for scoring.
    config:
      tags: published
      meta:
        order_by: feature_set, classifier
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, classifier]
    columns:
      - name: feature_set
        description: '{{ doc("feature_set") }}'
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: features
        description: The columns used. A one-hot column ends in its category's id.
      - name: training_rows
        description: The rows fitted on.
      - name: rows
        description: The test actions.
      - name: negative_share
        description: '{{ doc("negative_share") }}'
      - name: fit_seconds
        description: The time that fitting took.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: brier
        description: Mean squared error.
      - name: log_loss
        description: Mean negative log of the probability given to what happened.
      - name: auroc
        description: Area under the ROC curve.
      - name: nbs
        description: brier over that of always predicting the observed rate.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: nll
        description: log_loss over that of always predicting the observed rate.
      - name: ece
        description: Calibration error in ten equal-width bins.
      - name: nbs_without_goals
        description: nbs with the goal actions left out.
      - name: auroc_without_goals
        description: auroc with the goal actions left out.
      - name: feature_count
        description: The number of columns used.

  - name: study_calibration
    description: >
      One row per feature set, classifier and twentieth of the test actions by predicted
      probability.
    config:
      tags: published
      meta:
        order_by: feature_set, classifier, bin
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, classifier, bin]
    columns:
      - name: feature_set
        description: '{{ doc("feature_set") }}'
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: bin
        description: The bin's place, from the lowest predictions.
      - name: predicted
        description: The mean predicted probability of scoring.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: observed
        description: The share of states after which the team scored.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: study_location_shapes
    description: >
      One row per classifier, coordinate and metre: the first paper's Figure 1.
    config:
      tags: published
      meta:
        order_by: classifier, feature, value
    data_tests:
      - unique_key:
          arguments:
            columns: [classifier, feature, value]
    columns:
      - name: classifier
        description: '{{ doc("classifier") }}'
      - name: feature
        description: end_x_a0 or end_y_a0.
      - name: value
        description: The coordinate, in metres.
      - name: score
        description: What it adds to the log-odds of scoring.
        data_tests:
          - between

  - name: study_forest_errors
    description: >
      One row per feature set, target and split: the errors of the second paper's random forest.
    config:
      tags: published
      meta:
        order_by: feature_set, target, split
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, target, split]
    columns:
      - name: feature_set
        description: execution or decision.
      - name: target
        description: '{{ doc("target") }}'
      - name: split
        description: train (one in eight training actions) or test.
      - name: negative_share
        description: '{{ doc("negative_share") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: r2
        description: The share of the label's variance that the probabilities explain.
      - name: mean_absolute_error
        description: The mean distance between label and probability.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: median_absolute_error
        description: The median distance between label and probability.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: study_tier_values
    description: >
      One row per pressure method, kind of action and tier, with mean forest values on the test
      matches.
    config:
      tags: published
      meta:
        order_by: pressure_method, type_name, tier
    data_tests:
      - unique_key:
          arguments:
            columns: [pressure_method, type_name, tier]
    columns:
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: type_name
        description: all, shot or take_on.
      - name: tier
        description: '{{ doc("tier") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: mean_vaep_value
        description: '{{ doc("mean_vaep_value") }}'
      - name: mean_decision_value
        description: '{{ doc("mean_decision_value") }}'

  - name: study_clusters
    description: One row per pressure method and cluster of test players, by forest values.
    config:
      tags: published
      meta:
        order_by: pressure_method, cluster_name
    data_tests:
      - unique_key:
          arguments:
            columns: [pressure_method, cluster_name]
    columns:
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: cluster_name
        description: The centre's shape from low to high pressure.
      - name: players
        description: The number of players in the cluster.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: high_value
        description: '{{ doc("high_value") }}'

  - name: study_top_players
    description: >
      One row per list, pressure method and place: the ten top scorers and best-rated test
      players.
    config:
      tags: published
      meta:
        order_by: list, pressure_method, rank
    data_tests:
      - unique_key:
          arguments:
            columns: [list, pressure_method, rank]
    columns:
      - name: list
        description: top_scorers or best_rated, among players with a quarter of the most minutes.
      - name: rank
        description: The player's place in the list.
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: goals
        description: Goals scored.
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: high_value
        description: '{{ doc("high_value") }}'
      - name: vaep_per_90
        description: Forest value per 90 minutes played.

  - name: study_pressure_correlations
    description: One row per pair of pressure measures that vary over the test actions.
    config:
      tags: published
      meta:
        order_by: first_measure, second_measure
    data_tests:
      - unique_key:
          arguments:
            columns: [first_measure, second_measure]
    columns:
      - name: first_measure
        description: A column of action_pressure.
      - name: second_measure
        description: A column of action_pressure.
      - name: correlation
        description: Their Pearson correlation.
        data_tests:
          - between:
              arguments:
                low: -1
                high: 1

  - name: study_action_counts
    description: One row per action type, counted over the study's matches.
    config:
      tags: published
      meta:
        order_by: type_name
    data_tests:
      - unique_key:
          arguments:
            columns: [type_name]
    columns:
      - name: type_name
        description: '{{ doc("type_name") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: share
        description: Its share of all actions.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
