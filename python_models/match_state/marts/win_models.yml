models:
  - name: win_models
    description: >
      One row per fold: a fitted win probability model, as JSON coefficients or a Treelite forest.
    config:
      tags: stored
      meta:
        model: "{{ var('win_probability_model') }}"
        seed: "{{ var('seed') | as_number }}"
    columns:
      - name: fold
        description: '{{ doc("fold") }}'
        data_tests:
          - unique
