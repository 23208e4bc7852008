models:
  - name: int_study__classifier_fits
    description: >
      One row per feature set and classifier of the first paper's Table 1, with its curves.
    config:
      meta:
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [feature_set, classifier]

  - name: int_study__forest_probabilities
    description: >
      One row per action that the study predicts: the second paper's random forest probabilities.
    config:
      meta:
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]

  - name: int_study__clusters
    description: >
      One row per test profile with enough data: its K-means cluster.
    config:
      meta:
        clusters: "{{ var('clusters') | as_number }}"
        seed: "{{ var('seed') | as_number }}"
    columns:
      - name: cluster_name
        data_tests:
          - not_null
