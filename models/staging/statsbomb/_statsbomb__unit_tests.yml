# Seeds are read as they stand, so that the look-ups are tested with the logic.
unit_tests:
  - name: an_own_goal_a_second_yellow_and_a_saved_penalty_count_once
    model: int_statsbomb__events
    given:
      - input: ref('stg_statsbomb__events')
        format: csv
        rows: |
          file_position,provider_type,origin,outcome,card_name
          1,Own Goal Against,,,
          2,Own Goal For,,,
          3,Foul Committed,,,Second Yellow
          4,Shot,Penalty,Saved,
          5,Goal Keeper: Penalty Saved,,Touched Out,
          6,Goal Keeper: Goal Conceded,,No Touch,
          7,Hologram,,,
      - input: ref('int_statsbomb__events_repeated')
        rows: []
      - input: ref('stg_statsbomb__matches')
        rows: []
      - &statsbomb_event_types
        input: ref('statsbomb_event_types')
        format: sql
        rows: select * from statsbomb_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,card,is_known_type
        1,bad_touch,owngoal,,true
        2,non_action,success,,true
        3,foul,red_card,second_yellow,true
        4,shot_penalty,fail,,true
        5,keeper_save,success,,true
        6,non_action,success,,true
        7,non_action,success,,false

  - name: passes_take_their_type_from_how_they_start
    model: int_statsbomb__events
    given:
      - input: ref('stg_statsbomb__events')
        format: csv
        rows: |
          file_position,provider_type,origin,outcome,height,is_cross,second_x,second_y
          1,Pass,Corner,,Ground Pass,false,110,5
          2,Pass,Corner,Incomplete,Low Pass,false,114,40
          3,Pass,Free Kick,,High Pass,false,70,40
          4,Pass,Free Kick,Pass Offside,High Pass,false,110,40
          5,Pass,Interception,Out,Low Pass,false,60,80
          6,Pass,,,Low Pass,true,110,40
          7,Pass,,Injury Clearance,Low Pass,false,60,80
      - input: ref('int_statsbomb__events_repeated')
        rows: []
      - input: ref('stg_statsbomb__matches')
        rows: []
      - *statsbomb_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,starts_with_interception
        1,corner_short,success,false
        2,corner_crossed,fail,false
        3,freekick_short,success,false
        4,freekick_crossed,offside,false
        5,pass,fail,true
        6,cross,success,false
        7,non_action,success,false

  - name: coordinates_are_cell_centres_by_the_matchs_fidelity
    model: int_statsbomb__events
    description: >
      Here shots are on a finer grid than passes. The sizes are chosen to be exact in binary.
    given:
      - input: ref('stg_statsbomb__events')
        format: csv
        rows: |
          match_id,provider_type,first_x
          m,Pass,96.5
          m,Shot,96.125
      - input: ref('int_statsbomb__events_repeated')
        rows: []
      - input: ref('stg_statsbomb__matches')
        format: csv
        rows: |
          match_id,cell_yards,shot_cell_yards
          m,1,0.25
      - *statsbomb_event_types
    expect:
      format: csv
      rows: |
        provider_type,start_x
        Pass,84
        Shot,84
