models:
  - name: match_forecasts
    description: >
      One row per match or fixture and source: the result after 90 minutes, as forecast before
      kick-off.
    config:
      meta:
        order_by: match_id, source
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, source]
      - holds:
          name: match_forecasts_sum_to_one
          arguments:
            expression: abs(p_home_win + p_draw + p_away_win - 1) < 1e-9
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('fixtures')
                field: match_id
      - name: source
        description: own, odds, elo for your sheet of ratings, or spi for FiveThirtyEight's.
        data_tests:
          - accepted_values:
              arguments:
                values: [own, spi, odds, elo]
      - name: home_expected_goals
        description: The goals that the home team is expected to score.
      - name: away_expected_goals
        description: The goals that the away team is expected to score.
      - name: p_home_win
        description: '{{ doc("p_home_win") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_draw
        description: '{{ doc("p_draw") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_away_win
        description: '{{ doc("p_away_win") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
