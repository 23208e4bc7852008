# Seeds are read as they stand, so that the look-ups are tested with the logic.
unit_tests:
  - name: labels_reach_k_actions_and_stop_at_a_goal_or_the_break
    model: action_labels
    description: With k = 3. Action 0 is too early, 4 follows a goal and precedes the break.
    overrides:
      vars:
        label_actions: 3
    given:
      - input: ref('int_spadl__actions')
        format: csv
        rows: |
          match_id,action_id,period_id,team_id
          m,0,1,A
          m,1,1,A
          m,2,1,B
          m,3,1,A
          m,4,1,B
          m,5,2,A
          m,6,2,A
      - input: ref('int_spadl__score_spells')
        format: csv
        rows: |
          match_id,first_action_id,last_action_id,goal_period_id,goal_team_id
          m,0,3,1,A
          m,4,5,2,B
          m,6,99,,
    expect:
      format: csv
      rows: |
        action_id,scores,concedes,is_goal_action
        0,false,false,false
        1,true,false,false
        2,false,true,false
        3,true,false,true
        4,false,false,false
        5,false,true,true
        6,false,false,false

  - name: states_turn_to_the_acting_team_and_stay_in_the_period
    model: action_features
    description: The score is that before the action, and a shot has no intended end.
    overrides:
      vars:
        window_actions: 2
    given:
      - input: ref('int_spadl__actions')
        format: csv
        rows: |
          match_id,action_id,period_id,team_id,type_name,result_name,bodypart_name,pass_kind,end_x,end_y
          m,0,1,A,pass,fail,foot,ground,80,20
          m,1,1,B,shot,success,foot,none,105,34
          m,2,2,B,pass,success,foot,ground,40,30
      - input: ref('input_matches')
        format: csv
        rows: |
          match_id,home_team_id,away_team_id
          m,A,B
      - input: ref('int_spadl__score_spells')
        format: csv
        rows: |
          match_id,first_action_id,last_action_id,home_goals,away_goals
          m,0,1,0,0
          m,2,99,0,1
      - input: ref('int_spadl__periods')
        format: csv
        rows: |
          match_id,period_id
          m,1
          m,2
      - &action_types
        input: ref('action_types')
        format: sql
        rows: select * from action_types
      - &action_results
        input: ref('action_results')
        format: sql
        rows: select * from action_results
      - &bodyparts
        input: ref('bodyparts')
        format: sql
        rows: select * from bodyparts
      - &pass_kinds
        input: ref('pass_kinds')
        format: sql
        rows: select * from pass_kinds
    expect:
      format: csv
      rows: |
        action_id,goal_difference,intended_end_x,end_x_a1,end_y_a1,is_same_team_a1
        0,0,80,,,
        1,0,,25,48,false
        2,1,40,,,
