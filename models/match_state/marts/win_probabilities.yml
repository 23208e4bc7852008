models:
  - name: win_probabilities
    description: >
      One row per start of a minute of a match, and one at full time. The result is the one after
      90 minutes or, in extra time, after 120.
    config:
      meta:
        order_by: match_id, period_id, period_minute
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, period_id, period_minute]
      - holds:
          name: win_probabilities_sum_to_one
          arguments:
            expression: abs(p_home_win + p_draw + p_away_win - 1) < 1e-9
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: period_minute
        description: '{{ doc("period_minute") }}'
      - name: clock_minute
        description: >
          Minutes gone on the match clock. A stoppage minute shares it with the next period's.
      - name: home_goals
        description: The home team's goals so far.
      - name: away_goals
        description: The away team's goals so far.
      - name: home_red_cards
        description: Home players sent off the pitch so far.
      - name: away_red_cards
        description: Away players sent off the pitch so far.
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
      - name: strength_source
        description: >
          Where the teams' strength came from: odds, spi, elo, own, or neutral if nothing is known.
      - name: is_full_time
        description: >
          Whether this is the last row, which holds the result. A match without one has no such row.
