models:
  - name: int_match_state__red_card_spells
    description: One row per stretch of a match with the same numbers of players sent off.
    config:
      tags: match_local
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, until_moment]
    columns:
      - name: home_red_cards
        data_tests:
          - between:
              arguments:
                low: 0
      - name: away_red_cards
        data_tests:
          - between:
              arguments:
                low: 0

  - name: int_match_state__minutes
    description: >
      One row per start of a minute: score, cards and clock. The `final_` scores and
      `stoppage_minutes` lie in the future, and serve only as training targets.
    config:
      tags: match_local
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, period_id, period_minute]
      - holds:
          name: minute_states_never_lose_goals
          arguments:
            expression: final_home_goals >= home_goals and final_away_goals >= away_goals

  - name: int_match_state__match_contexts
    description: >
      One row per match with events: what the win probability model knows at kick-off.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__matches')
    columns:
      - name: home_expected_goals
        data_tests:
          - between:
              arguments:
                low: 0.01
      - name: away_expected_goals
        data_tests:
          - between:
              arguments:
                low: 0.01

  - name: int_match_state__minute_contexts
    description: One row per start of a minute, with its match's strengths and fold.
    config:
      materialized: tracked_view
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_match_state__minutes')

  - name: int_match_state__action_contexts
    description: >
      One row per action: the clock, score and cards just before it, with strengths and fold.
    config:
      materialized: tracked_view
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
