models:
  - name: model_metrics
    description: >
      One row per model, target, feature set, test set and subset of rows. Every prediction comes
      from a model that did not train on the match.
    config:
      meta:
        win_probability_model: "{{ var('win_probability_model') }}"
        order_by: model, target, feature_set, test_set, subset
    data_tests:
      - unique_key:
          arguments:
            columns: [model, target, feature_set, test_set, subset]
    columns:
      - name: model
        description: The kind of model or, for a forecast, its source.
        data_tests:
          - not_null
      - name: target
        description: scores, concedes, goal (of a shot), or result (home win, draw or away win).
      - name: feature_set
        description: >
          execution or decision for actions, shot for xG, match_state for win probability,
          pre_match for forecasts.
      - name: test_set
        description: >
          all, leagues, a provider, a competition_id, or named_test for the matches that the test_
          vars name.
      - name: subset
        description: >
          all, without_goal_actions, without_penalties, minutes_0_to_44 of each half, or
          from_round_11.
      - name: rows
        description: The number of predictions scored.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: brier
        description: Mean squared error, summed over the outcomes where there are three.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 2
      - name: log_loss
        description: Mean negative log of the probability given to what happened.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: auroc
        description: Area under the ROC curve.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
                nullable: true
      - name: nbs
        description: brier over that of always predicting the observed rate. Lower is better.
      - name: nll
        description: log_loss over that of always predicting the observed rate. Lower is better.
      - name: ece
        description: >
          Calibration error: the mean gap between predicted and observed rates in ten equal-width
          bins, with three outcomes pooled.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: rps
        description: Ranked probability score of a result. Lower is better.
      - name: accuracy
        description: The share of results that were the likeliest outcome.
      - name: observed_rate
        description: The share of rows whose label is true.
      - name: predicted_rate
        description: The mean predicted probability.
