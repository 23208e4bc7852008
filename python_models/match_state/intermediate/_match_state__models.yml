models:
  - name: int_match_state__minute_outlooks
    description: >
      One row per start of a minute: the chance of each result.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_match_state__minutes')

  - name: int_match_state__action_outlooks
    description: >
      One row per action: the acting team's chances just before it, and its expected points if it
      scored or conceded at that moment.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
      - holds:
          name: action_outlooks_sum_to_one
          arguments:
            expression: abs(p_win + p_draw + p_loss - 1) < 1e-5
