unit_tests:
  - name: confidence_looks_back_30_days_and_never_at_the_match_itself
    model: int_pressure__confidence
    description: The first match has no history, and has dropped out of the window by the last.
    given:
      - input: ref('int_players__match_totals')
        format: csv
        rows: |
          match_id,player_id,actions,vaep_value
          first,p,1,0.5
          second,p,2,0.5
          last,p,1,9
      - input: ref('int_spadl__matches')
        format: csv
        rows: |
          match_id,kickoff_at
          first,2020-01-01
          second,2020-01-20
          last,2020-02-10
    expect:
      format: csv
      rows: |
        match_id,recent_value,confidence
        second,0.5,0
        last,0.25,1

  - name: pressure_multiplies_pre_game_by_in_game
    model: int_pressure__actions
    description: A player without history has confidence 0.5.
    given:
      - input: ref('int_spadl__actions')
        format: csv
        rows: |
          match_id,action_id,team_id
          m,0,A
          m,1,A
      - input: ref('int_match_state__action_outlooks')
        format: csv
        rows: |
          match_id,action_id,p_win,p_draw,p_loss,points_if_scored,points_if_conceded
          m,0,1,0,0,3,3
          m,1,0.5,0.5,0,2.5,1
      - input: ref('match_importance')
        format: csv
        rows: |
          match_id,team_id,importance
          m,A,50
      - input: ref('int_pressure__closeness')
        format: csv
        rows: |
          match_id,closeness
          m,1
      - input: ref('int_pressure__confidence')
        rows: []
    expect:
      format: csv
      rows: |
        action_id,pre_game_pressure,tightness,leverage,leverage_pressure
        0,2,0,0,0
        1,2,0.5,0.5,1
