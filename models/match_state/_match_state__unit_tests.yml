# Seeds are read as they stand, so that the look-ups are tested with the logic.
unit_tests:
  - name: an_action_sees_the_score_and_cards_just_before_it
    model: int_match_state__action_contexts
    description: Action 1 scores and action 2 draws a red card, all within one minute.
    given:
      - input: ref('int_spadl__actions')
        format: csv
        rows: |
          match_id,action_id,period_id,time_seconds
          m,1,1,10
          m,2,1,20
          m,3,1,30
      - input: ref('int_match_state__match_contexts')
        format: csv
        rows: |
          match_id
          m
      - &period_rules
        input: ref('period_rules')
        format: sql
        rows: select * from period_rules
      - input: ref('int_spadl__score_spells')
        format: csv
        rows: |
          match_id,first_action_id,last_action_id,home_goals
          m,0,1,0
          m,2,99,1
      - input: ref('int_match_state__red_card_spells')
        format: csv
        rows: |
          match_id,after_moment,until_moment,away_red_cards
          m,0,10020,0
          m,10020,99999,1
    expect:
      format: csv
      rows: |
        action_id,home_goals,away_red_cards
        1,0,0
        2,1,0
        3,1,1

  - name: minutes_play_toward_90_or_in_extra_time_120
    model: int_match_state__minutes
    description: Periods last one minute here. A goal falls in the second, and one in extra time.
    given:
      - input: ref('int_spadl__periods')
        format: csv
        rows: |
          match_id,period_id,length_seconds
          m,2,70
          m,3,50
      - input: ref('period_rules')
        format: csv
        rows: |
          period_id,regular_minutes,decided_in_period_id
          2,1,2
          3,1,4
      - input: ref('int_spadl__score_spells')
        format: csv
        rows: |
          match_id,after_moment,until_moment,home_goals
          m,0,20030,0
          m,20030,30010,1
          m,30010,99999,2
      - input: ref('int_match_state__red_card_spells')
        format: csv
        rows: |
          match_id,after_moment,until_moment
          m,0,99999
    expect:
      format: csv
      rows: |
        period_id,period_minute,home_goals,final_home_goals
        2,0,0,1
        2,1,1,1
        3,0,1,2
