# Seeds are read as they stand, so that the look-ups are tested with the logic.
unit_tests:
  - name: beaten_keeper_is_neither_goal_nor_save
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags
          1,100,"[101, 1801]"
          2,90,"[101, 1802]"
          3,100,[1801]
          4,91,[1801]
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - &wyscout_event_types
        input: ref('wyscout_event_types')
        format: sql
        rows: select * from wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,is_goal
        1,shot,success,true
        2,non_action,fail,false
        3,shot,fail,false
        4,keeper_save,success,false

  - name: own_goals_and_direct_corners_count
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags
          1,72,"[102, 1401]"
          2,71,"[102, 1401]"
          3,85,[102]
          4,30,"[101, 801]"
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,is_goal,starts_with_interception
        1,bad_touch,owngoal,false,false
        2,bad_touch,owngoal,false,false
        3,bad_touch,owngoal,false,false
        4,corner_crossed,success,true,false

  - name: recovered_goal_replaces_the_keepers_event
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file,file_position,team_id,player_id,code,tags
          f,1,B,keeper,91,"[101, 1802]"
      - input: ref('int_wyscout__goals_recovered')
        format: csv
        rows: |
          file,file_position,match_id,team_id,player_id
          f,1,m,A,scorer
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        team_id,player_id,type_name,result_name,is_goal
        A,scorer,shot,success,true

  - name: duels_become_take_ons_and_tackles
    model: int_wyscout__events_classified
    description: Other duels are no action.
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags
          1,11,"[503, 703, 1801]"
          2,11,"[504, 701, 1802]"
          3,12,"[703, 1801]"
          4,12,"[1601, 701, 1802]"
          5,12,"[701, 1802]"
          6,10,"[703, 1801]"
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name
        1,take_on,success
        2,take_on,fail
        3,tackle,success
        4,tackle,fail
        5,non_action,fail
        6,non_action,success

  - name: touches_are_read_from_what_follows
    model: int_wyscout__events_classified
    description: >
      A touch is a reception if the same player plays on, a pass if a team-mate does, and a bad
      touch if it loses the ball.
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,team_id,player_id,code,tags
          1,A,a1,72,[]
          2,A,a1,85,[1801]
          3,A,a2,72,[]
          4,A,a3,85,[1801]
          5,A,a4,72,[]
          6,B,b1,85,[1801]
          7,B,b2,72,[1302]
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name
        1,non_action,success
        2,pass,success
        3,pass,success
        4,pass,success
        5,bad_touch,fail
        6,pass,success
        7,bad_touch,fail

  - name: interceptions_and_goal_kicks_succeed_if_the_ball_is_kept
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,team_id,code,tags
          1,A,72,[1401]
          2,A,34,[]
          3,B,72,[1401]
          4,A,34,[]
          5,B,85,"[1401, 1802]"
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,starts_with_interception
        1,interception,success,false
        2,goalkick,success,false
        3,interception,fail,false
        4,goalkick,fail,false
        5,pass,fail,true

  - name: offside_marks_the_last_pass_across_a_duel
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,team_id,code,tags
          1,A,85,[1801]
          2,A,83,[1802]
          3,B,10,[]
          4,A,60,[]
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name
        1,pass,success
        2,pass,offside
        3,non_action,fail
        4,non_action,fail

  - name: cards_survive_on_events_that_are_no_action
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags
          1,20,[]
          2,20,[1702]
          3,20,[1703]
          4,24,[1701]
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,result_name,card
        1,foul,fail,
        2,foul,yellow_card,yellow
        3,foul,red_card,second_yellow
        4,non_action,fail,red

  - name: corners_are_short_only_if_low_and_outside_the_box
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags,second_x,second_y
          1,30,[],90,5
          2,30,[],95,45
          3,30,[801],80,50
          4,30,[],0,0
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name
        1,corner_short
        2,corner_crossed
        3,corner_crossed
        4,corner_crossed

  - name: body_parts_come_from_tags_then_types
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags
          1,100,[403]
          2,100,[401]
          3,82,[]
          4,36,[]
          5,85,[]
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,bodypart_name
        1,head/other
        2,foot_left
        3,head
        4,other
        5,foot

  - name: fair_play_and_unknown_codes_are_no_action
    model: int_wyscout__events_classified
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file_position,code,tags
          1,85,[1001]
          2,999,[]
      - input: ref('int_wyscout__goals_recovered')
        rows: []
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,type_name,is_known_type,provider_type
        1,non_action,true,Simple pass
        2,non_action,false,code 999

  - name: placeholder_points_are_unknown_but_corners_are_real
    model: int_wyscout__events
    given:
      - input: ref('int_wyscout__events_classified')
        format: csv
        rows: |
          file_position,type_name,first_x,first_y,second_x,second_y
          1,cross,80,25,100,100
          2,goalkick,0,0,40,50
          3,corner_crossed,100,100,0,0
          4,pass,20,75,,
      - &wyscout_goal_zones
        input: ref('wyscout_goal_zones')
        format: sql
        rows: select * from wyscout_goal_zones
    expect:
      format: csv
      rows: |
        file_position,start_x,start_y,end_x,end_y
        1,84,51,,
        2,,,42,34
        3,105,0,,
        4,21,17,,

  - name: shots_end_in_their_goal_zone
    model: int_wyscout__events
    given:
      - input: ref('int_wyscout__events_classified')
        format: csv
        rows: |
          file_position,type_name,goal_zone_tag,second_x,second_y
          1,shot,1212,0,0
          2,shot_penalty,1201,88,27
          3,shot,,100,100
      - *wyscout_goal_zones
    expect:
      format: csv
      rows: |
        file_position,end_x,end_y
        1,105,40.5
        2,105,34
        3,,

  - name: saves_are_made_in_front_of_the_keepers_own_goal
    model: int_wyscout__events
    given:
      - input: ref('int_wyscout__events_classified')
        format: csv
        rows: |
          type_name,first_x,first_y,second_x,second_y
          keeper_save,100,100,20,50
      - *wyscout_goal_zones
    expect:
      format: csv
      rows: |
        start_x,start_y
        3,34

  - name: keeper_only_goal_needs_room_in_the_official_score
    model: int_wyscout__goals_recovered
    description: Match m lacks a goal. In match n the tag is a stray.
    given:
      - input: ref('int_wyscout__events_deduplicated')
        format: csv
        rows: |
          file,file_position,match_id,period_id,time_seconds,team_id,player_id,code,tags,first_x,first_y,second_x,second_y
          f,1,m,1,100,A,a1,100,[101],90,50,0,0
          f,2,m,1,102,B,keeper,90,[101],0,0,10,50
          f,3,m,1,900,A,a2,85,[],70,60,0,0
          f,4,m,1,902,B,keeper,90,[101],0,0,30,40
          f,5,n,1,500,B,keeper,90,[101],0,0,30,40
      - input: ref('stg_wyscout__matches')
        format: csv
        rows: |
          match_id,home_team_id,away_team_id,official_home_goals,official_away_goals,status
          m,A,B,2,0,played
          n,A,B,0,0
      - *wyscout_event_types
    expect:
      format: csv
      rows: |
        file_position,team_id,player_id,first_x,first_y
        4,A,a2,70,60

  - name: repeated_events_count_once
    model: int_wyscout__events_repeated
    description: >
      `part` stops early, `half` holds what no other file does, and `full` repeats one event and
      reuses the id of another.
    given:
      - input: ref('stg_wyscout__events')
        format: csv
        rows: |
          file,file_position,match_id,event_id,period_id,time_seconds
          full,1,m,1,1,10
          full,2,m,2,1,20
          full,3,m,2,1,20
          full,4,m,1,1,30
          part,1,m,1,1,10
          half,1,m,1,2,10
    expect:
      format: csv
      rows: |
        file,file_position,is_repeat
        full,3,true
        full,4,false
        part,1,true

  - name: substitutions_are_timed_within_their_period
    model: int_wyscout__lineups
    description: Minute 93 is stoppage time, unless the match had extra time.
    given:
      - input: ref('stg_wyscout__matches')
        format: csv
        rows: |
          match_id,may_have_extra_time,home_formation,away_formation
          m,false,"{""substitutions"": [{""playerIn"": 0, ""playerOut"": 2, ""minute"": 46}]}","{""substitutions"": ""null""}"
          n,false,"{""substitutions"": [{""playerIn"": 3, ""playerOut"": 4, ""minute"": 93}]}",
          o,true,"{""substitutions"": [{""playerIn"": 5, ""playerOut"": 6, ""minute"": 93}]}",
      - &period_rules
        input: ref('period_rules')
        format: sql
        rows: select * from period_rules
    expect:
      format: csv
      rows: |
        player_id,change,period_id,time_seconds
        ,on,2,0
        wyscout:2,off,2,0
        wyscout:3,on,2,2820
        wyscout:4,off,2,2820
        wyscout:5,on,3,120
        wyscout:6,off,3,120

  - name: cup_matches_outside_groups_are_knockouts
    model: int_wyscout__matches
    given:
      - input: ref('stg_wyscout__matches')
        format: csv
        rows: |
          match_id,competition_id,group_name
          league,L,
          group,C,Group A
          final,C,
      - input: ref('stg_wyscout__competitions')
        format: csv
        rows: |
          competition_id,is_league,is_between_nations
          L,true,false
          C,false,true
    expect:
      format: csv
      rows: |
        match_id,is_neutral,is_knockout
        league,false,false
        group,true,false
        final,true,true
