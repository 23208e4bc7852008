# Seeds are read as they stand, so that the look-ups are tested with the logic.
unit_tests:
  - name: shoot_outs_and_defective_events_are_not_play
    model: int_spadl__events_in_play
    given:
      - input: ref('int_spadl__checked_events')
        format: csv
        rows: |
          file_position,period_id,time_seconds,defect
          1,4,0,
          2,5,0,
          3,1,0,no team
          4,0,0,
    expect:
      format: csv
      rows: |
        file_position
        1

  - name: ties_on_time_keep_the_files_order
    model: int_spadl__actions
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          event_id,file_position,period_id,time_seconds,type_name
          9,2,1,5,pass
          7,3,1,5,pass
          8,4,1,4,pass
          6,1,2,1,pass
          5,5,1,6,non_action
      - &action_types
        input: ref('action_types')
        format: sql
        rows: select * from action_types
    expect:
      format: csv
      rows: |
        action_id,original_event_id
        0,8
        1,9
        2,7
        3,6

  - name: a_carry_bridges_the_gap_before_a_shot
    model: int_spadl__actions
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          time_seconds,team_id,type_name,result_name,bodypart_name,starts_with_interception,is_goal,start_x,start_y,end_x,end_y
          10,A,pass,success,foot,false,false,60,30,80,30
          14,A,shot,fail,foot,false,false,90,34,105,34
      - *action_types
    expect:
      format: csv
      rows: |
        action_id,type_name,is_synthetic,time_seconds,start_x,end_x
        0,pass,false,10,60,80
        1,dribble,true,12,80,90
        2,shot,false,14,90,105

  - name: no_carry_where_none_can_have_happened
    model: int_spadl__actions
    description: >
      In turn, the gap leads into a restart, leads into a header, takes too long, is too short,
      follows an unknown point, follows a failed pass, and crosses to the other team.
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          time_seconds,team_id,type_name,result_name,bodypart_name,starts_with_interception,is_goal,start_x,start_y,end_x,end_y
          1,A,pass,success,foot,false,false,10,30,20,30
          2,A,throw_in,success,other,false,false,30,0,35,30
          3,A,pass,success,head,false,false,45,30,50,30
          20,A,pass,success,foot,false,false,60,30,65,30
          21,A,pass,success,foot,false,false,66,30,,
          22,A,pass,fail,foot,false,false,80,30,85,30
          23,A,pass,success,foot,false,false,95,30,90,30
          24,B,pass,success,foot,false,false,30,30,40,30
      - *action_types
    expect:
      format: csv
      rows: |
        action_id,is_synthetic
        0,false
        1,false
        2,false
        3,false
        4,false
        5,false
        6,false
        7,false

  - name: an_intercepting_pass_is_two_actions
    model: int_spadl__actions
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          time_seconds,team_id,type_name,result_name,bodypart_name,starts_with_interception,is_goal,start_x,start_y,end_x,end_y
          1,A,pass,fail,head,true,false,20,30,40,30
      - *action_types
    expect:
      format: csv
      rows: |
        action_id,type_name,result_name,start_x,end_x,priced_as
        0,interception,success,20,20,kick_off
        1,pass,fail,20,40,

  - name: unknown_points_are_imputed_by_type
    model: int_spadl__actions
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          time_seconds,team_id,type_name,result_name,is_blocked,start_x,start_y,end_x,end_y
          1,A,cross,fail,true,90,10,,
          2,A,cross,fail,false,90,10,,
          3,B,clearance,fail,false,8,30,-1,70
          4,A,cross,fail,false,90,10,,
          5,B,goalkick,fail,false,,,50,20
          6,A,shot,fail,false,,,,
          7,B,foul,fail,false,10,30,80,5
          8,A,shot_penalty,fail,false,93,33,105,30
          9,B,bad_touch,owngoal,false,4,30,,
      - *action_types
    expect:
      format: csv
      rows: |
        type_name,start_x,start_y,end_x,end_y
        cross,90,10,90,10
        cross,90,10,97,38
        clearance,8,30,0,68
        cross,90,10,94,34
        goalkick,5.5,34,50,20
        shot,55,48,105,34
        foul,10,30,10,30
        shot_penalty,94,34,105,30
        bad_touch,4,30,0,34

  - name: a_kick_off_is_a_pass_from_the_centre_by_the_side_that_conceded
    model: int_spadl__actions
    description: Where none was recorded, the next action is still measured from one.
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          period_id,time_seconds,team_id,type_name,result_name,is_goal,starts_with_interception,start_x,start_y
          1,1,A,pass,success,false,false,52,34
          1,20,A,shot,success,true,false,90,34
          1,40,B,pass,success,false,false,50,30
          1,60,B,bad_touch,owngoal,false,false,5,34
          1,80,A,pass,success,false,false,52,34
          1,99,A,shot,success,true,false,90,34
          1,130,B,pass,success,false,false,20,34
          2,1,B,tackle,success,false,false,52,34
      - *action_types
    expect:
      format: csv
      rows: |
        action_id,restart_kind,priced_as
        0,kick_off,kick_off
        1,,
        2,kick_off,kick_off
        3,,
        4,,kick_off
        5,,
        6,,kick_off
        7,,kick_off

  - name: dead_balls_and_mirrored_moves_are_found
    model: int_spadl__repairs
    description: >
      A goal from 3 m off its own line, the cross before it, a defender's touch after it and the
      kick-off. Then an attempt from range, which stands.
    given:
      - input: ref('input_events')
        format: csv
        rows: |
          match_id,file,file_position,period_id,time_seconds,team_id,type_name,result_name,is_goal,start_x,end_x
          m,f,1,1,80,A,pass,success,false,10,30
          m,f,2,1,98,A,cross,success,false,95,3
          m,f,3,1,100,A,shot,success,true,3,105
          m,f,4,1,101,B,interception,success,false,2,2
          m,f,5,1,108,B,pass,success,false,52,40
          m,f,6,1,200,B,shot,fail,false,33,105
      - *action_types
    expect:
      format: csv
      rows: |
        file_position,is_dead_ball,is_start_mirrored,is_end_mirrored
        2,false,false,true
        3,false,true,false
        4,true,false,false

  - name: a_time_gives_way_to_neighbours_that_agree
    model: int_spadl__repairs
    description: The last in the list has nothing after it, and keeps its time.
    given:
      - input: ref('input_events')
        format: sql
        rows: |
          select 'm' as match_id, 'f' as file, n::integer as file_position, 1 as period_id,
              case n when 50 then -2000 when 100 then 2600 when 200 then 7 else 10 * n end
                  as time_seconds,
              'A' as team_id, 'pass' as type_name, 'success' as result_name, false as is_goal,
              false as is_blocked, null as contact, 50 as start_x, 60 as end_x
          from range(1, 201) as events (n)
      - *action_types
    expect:
      format: csv
      rows: |
        file_position,repaired_seconds
        50,500
        100,1000

  - name: a_set_piece_succeeds_only_if_a_team_mate_gets_to_it
    model: int_spadl__repairs
    description: In turn it is cleared, flicked on and then cleared, put behind, and scored.
    given:
      - input: ref('input_events')
        format: csv
        rows: |
          match_id,file,file_position,period_id,time_seconds,team_id,type_name,result_name,is_goal,contact
          m,f,1,1,10,A,corner_crossed,success,false,
          m,f,2,1,12,B,clearance,,false,
          m,f,3,1,40,A,corner_crossed,success,false,
          m,f,4,1,42,A,non_action,,false,touch
          m,f,5,1,43,B,clearance,,false,
          m,f,6,1,70,A,freekick_crossed,success,false,
          m,f,7,1,99,A,corner_crossed,success,true,
          m,f,8,1,150,B,pass,success,false,
      - *action_types
    expect:
      format: csv
      rows: |
        file_position,is_unreceived
        1,true
        6,true

  - name: a_carry_starts_from_a_recovery_and_the_next_touch_gives_a_missing_result
    model: int_spadl__actions
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          time_seconds,team_id,type_name,contact,result_name,bodypart_name,starts_with_interception,is_goal,start_x,start_y,end_x,end_y
          1,B,clearance,,,foot,false,false,10,30,40,30
          4,A,non_action,recovery,,foot,false,false,60,30,,
          8,A,shot,,success,foot,false,true,90,30,97,50
      - *action_types
    expect:
      format: csv
      rows: |
        type_name,result_name,start_x,end_x,end_y
        clearance,fail,10,40,30
        dribble,success,60,90,30
        shot,success,90,105,37.66

  - name: a_result_comes_from_the_record_or_from_a_match_played_out
    model: int_spadl__matches
    given:
      - input: ref('input_matches')
        format: csv
        rows: |
          match_id,status,home_team_id,away_team_id,official_home_goals,official_away_goals
          score_at_90,played,A,B,0,0
          shoot_out,played,A,B,,
          awarded,awarded,A,B,0,3
          suspended,unfinished,A,B,,
          cut_off,played,A,B,,
      - input: ref('int_spadl__goals')
        format: csv
        rows: |
          match_id,period_id,is_for_home
          score_at_90,4,true
          awarded,1,true
          suspended,1,true
          cut_off,1,true
      - input: ref('int_spadl__periods')
        format: csv
        rows: |
          match_id,period_id,length_seconds
          score_at_90,2,2800
          shoot_out,2,2800
          awarded,2,2800
          suspended,2,2500
          cut_off,1,2800
      - input: ref('int_spadl__checked_events')
        format: csv
        rows: |
          match_id,period_id,team_id,is_goal
          shoot_out,5,A,false
          shoot_out,5,B,true
    expect:
      format: csv
      rows: |
        match_id,result_home_goals,home_goals_at_90,away_shootout_goals,winner_team_id
        score_at_90,1,0,,A
        shoot_out,0,0,1,B
        awarded,0,0,,B
        suspended,,,,
        cut_off,,,,

  - name: an_own_goal_counts_for_the_other_side
    model: int_spadl__goals
    given:
      - input: ref('int_spadl__actions')
        format: csv
        rows: |
          match_id,action_id,team_id,result_name,is_goal
          m,1,A,success,true
          m,2,A,owngoal,false
          m,3,B,success,false
      - input: ref('input_matches')
        format: csv
        rows: |
          match_id,home_team_id,away_team_id
          m,A,B
    expect:
      format: csv
      rows: |
        action_id,team_id,is_own_goal
        1,A,false
        2,B,true

  - name: a_goal_ends_the_spell_that_it_is_scored_in
    model: int_spadl__score_spells
    given:
      - input: ref('int_spadl__goals')
        format: csv
        rows: |
          match_id,action_id,is_for_home
          m,10,true
          m,20,false
      - input: ref('int_spadl__periods')
        format: csv
        rows: |
          match_id
          m
          goalless
    expect:
      format: csv
      rows: |
        match_id,first_action_id,home_goals,away_goals
        m,0,0,0
        m,11,1,0
        m,21,1,1
        goalless,0,0,0

  - name: only_a_player_on_the_pitch_reduces_the_team
    model: int_spadl__cards
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          match_id,time_seconds,player_id,card
          m,1,playing,yellow
          m,2,playing,second_yellow
          m,3,playing,red
          m,4,replaced,red
          m,5,benched,red
      - input: ref('int_spadl__fielded_players')
        format: csv
        rows: |
          match_id,player_id,replaced_moment
          m,playing,
          m,replaced,10003
    expect:
      format: csv
      rows: |
        card_number,reduces_team
        1,false
        2,true
        3,false
        4,false
        5,false

  - name: a_player_is_on_from_his_entrance_or_first_action
    model: int_spadl__fielded_players
    description: The second substitution is listed the wrong way round.
    given:
      - input: ref('input_lineups')
        format: csv
        rows: |
          match_id,team_id,player_id,change,period_id,time_seconds
          m,A,starter,start,1,0
          m,A,starter,off,2,600
          m,A,substitute,on,2,600
          m,A,,on,2,900
          m,A,tired,start,1,0
          m,A,tired,on,2,700
          m,A,fresh,off,2,700
      - &two_sides
        input: ref('input_matches')
        format: csv
        rows: |
          match_id,home_team_id,away_team_id
          m,A,B
      - &full_time
        input: ref('int_spadl__periods')
        format: csv
        rows: |
          match_id,period_id,length_seconds
          m,2,2700
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          match_id,team_id,player_id,period_id,time_seconds,type_name
          m,B,starter,1,30,pass
          m,A,substitute,2,590,pass
          m,A,unlisted,2,950,pass
    expect:
      format: csv
      rows: |
        player_id,team_id,on_moment,replaced_moment,is_in_lineup
        starter,A,10000,20590,true
        substitute,A,20590,,true
        tired,A,10000,20700,true
        fresh,A,20700,,true
        unlisted,A,20950,,false

  - name: without_a_lineup_the_first_to_stop_acting_was_replaced
    model: int_spadl__fielded_players
    description: Player 3 acts only early on, and player 12 only late.
    given:
      - input: ref('input_lineups')
        rows: []
      - *two_sides
      - *full_time
      - input: ref('int_spadl__events_in_play')
        format: sql
        rows: |
          select 'm' as match_id, 'A' as team_id, player::varchar as player_id, period_id,
              60 as time_seconds, 'pass' as type_name, null as card
          from range(1, 13) as players (player), range(1, 3) as periods (period_id)
          where (player, period_id) not in ((3, 2), (12, 1))
    expect:
      format: csv
      rows: |
        player_id,on_moment,replaced_moment
        1,10000,
        2,10000,
        3,10000,20060
        4,10000,
        5,10000,
        6,10000,
        7,10000,
        8,10000,
        9,10000,
        10,10000,
        11,10000,
        12,20060,

  - name: minutes_include_stoppage_time_and_are_never_zero
    model: int_spadl__appearances
    given:
      - input: ref('int_spadl__fielded_players')
        format: csv
        rows: |
          match_id,player_id,on_moment,replaced_moment
          m,whole_match,10000,
          m,off_at_half_time,10000,20000
          m,sent_off,10000,
          m,on_after_the_last_event,23100,
      - input: ref('int_spadl__cards')
        format: csv
        rows: |
          match_id,player_id,period_id,time_seconds,reduces_team
          m,sent_off,2,600,true
      - input: ref('int_spadl__periods')
        format: csv
        rows: |
          match_id,period_id,length_seconds
          m,1,2820
          m,2,3000
    expect:
      format: csv
      rows: |
        player_id,minutes
        whole_match,97
        off_at_half_time,47
        sent_off,57
        on_after_the_last_event,1

  - name: a_touch_that_wins_nothing_ends_no_possession
    model: int_spadl__possession_steps
    description: >
      A's corner is cleared and comes back. Then B tackles and keeps the ball, and A has a throw-in.
    given:
      - input: ref('int_spadl__actions')
        format: csv
        rows: |
          match_id,action_id,time_seconds,team_id,type_name,result_name,bodypart_name,restart_kind,priced_as,start_x
          m,0,0,A,corner_crossed,fail,foot,corner,corner,105
          m,1,2,B,clearance,fail,head,,,5
          m,2,6,A,pass,success,foot,,,80
          m,3,20,A,pass,success,foot,,,60
          m,4,22,B,tackle,success,foot,,,40
          m,5,24,B,pass,success,foot,,,40
          m,6,40,B,pass,fail,foot,,,75
          m,7,55,A,throw_in,success,other,throw_in,throw_in,20
    expect:
      format: csv
      rows: |
        action_id,possession_id,is_in_possession,origin,phase
        0,0,true,corner,set_piece
        1,0,false,,set_piece
        2,0,true,,set_piece
        3,0,true,,progression
        4,1,true,middle_third_regain,transition
        5,1,true,,transition
        6,1,true,,final_third
        7,2,true,throw_in,build_up

  - name: the_receiver_is_the_next_team_mate_at_the_ball_before_play_stops
    model: int_spadl__touches
    given:
      - input: ref('int_spadl__events_in_play')
        format: csv
        rows: |
          match_id,time_seconds,team_id,player_id,type_name,result_name,is_goal,contact,duel_kind
          m,1,A,a1,pass,success,false,,
          m,2,B,b1,non_action,,false,,aerial
          m,3,A,a2,non_action,,false,touch,aerial
          m,4,A,a3,pass,success,false,,
          m,5,B,b2,throw_in,fail,false,,
          m,6,A,a4,pass,fail,false,,
      - input: ref('input_matches')
        format: csv
        rows: |
          match_id,home_team_id
          m,A
      - *action_types
    expect:
      format: csv
      rows: |
        touch_number,event_number,inferred_receiver_id
        1,1,a2
        2,,
        3,,
        4,2,
        5,3,
        6,4,

  - name: the_fouled_player_is_recorded_or_else_was_last_at_the_ball
    model: int_spadl__fouled_players
    given:
      - input: ref('int_spadl__touches')
        format: csv
        rows: |
          match_id,period_id,touch_number,time_seconds,team_id,player_id,contact,is_foul_on_player
          recorded,1,1,1,A,passer,,false
          recorded,1,2,2,B,fouler,,true
          recorded,1,3,2,A,runner,fouled,false
          inferred,1,1,1,A,passer,,false
          inferred,1,2,2,B,fouler,,true
          inferred,1,3,30,A,taker,,false
    expect:
      format: csv
      rows: |
        match_id,fouled_player_id
        recorded,runner
        inferred,passer
