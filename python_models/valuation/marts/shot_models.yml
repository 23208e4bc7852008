models:
  - name: shot_models
    description: >
      One row per fold: a fitted expected-goals model.
    config:
      tags: stored
      meta:
        seed: "{{ var('seed') | as_number }}"
    columns:
      - name: fold
        description: '{{ doc("fold") }}'
        data_tests:
          - unique
      - name: penalty_xg
        data_tests:
          - between:
              arguments:
                low: 0.5
                high: 0.95
