models:
  - name: minute_outlooks
    description: >
      One row per start of a minute: the chance of each result.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('minute_states')

  - name: action_outlooks
    description: >
      One row per action: the acting team's chances just before it, and its expected points if it
      scored or conceded at that moment.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('spadl_actions')
      - holds:
          name: action_outlooks_sum_to_one
          arguments:
            expression: abs(p_win + p_draw + p_loss - 1) < 1e-5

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
