models:
  - name: frame_models
    description: >
      One row per fold that has freeze frames to learn from: how they shift the log-odds of a goal.
    config:
      tags: stored
    columns:
      - name: fold
        description: '{{ doc("fold") }}'
        data_tests:
          - unique
