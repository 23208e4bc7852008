models:
  - name: study_matches
    description: One row per match in the study.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: is_test
        description: Whether it is tested on. The others are trained on.
