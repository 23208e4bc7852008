models:
  - name: minute_outlooks
    description: >
      One row per start of a minute: the chance of each result.
    config:
      meta:
        model: "{{ var('win_probability_model') }}"
        seed: "{{ var('seed') | as_number }}"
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
        model: "{{ var('win_probability_model') }}"
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - same_row_count:
          arguments:
            other: ref('spadl_actions')
      - holds:
          name: action_outlooks_sum_to_one
          arguments:
            expression: abs(p_win + p_draw + p_loss - 1) < 1e-5
