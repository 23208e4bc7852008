models:
  - name: action_explanations
    description: >
      One row per action, target and term: why the GAM gave an action its probabilities and value.
      A view, so filter on match_id.
    config:
      materialized: tracked_view
      meta:
        publish_as: view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: action_id
        description: '{{ doc("action_id") }}'
      - name: target
        description: '{{ doc("target") }}'
      - name: term
        description: >
          A feature, a pair joined by `&`, intercept, or a bridge from the state before: turnover
          or restart.
      - name: meaning
        description: '{{ doc("meaning") }}'
      - name: feature_value
        description: The feature's value, or its id if it is a category.
      - name: second_feature_value
        description: The second feature's value, for a pair.
      - name: label
        description: The value's bin in words.
      - name: contribution
        description: >
          Log-odds. A target's rows sum to the log-odds of its probability in gam_action_values.
      - name: value_contribution
        description: Goals. An action's rows sum to its vaep_value in gam_action_values.
