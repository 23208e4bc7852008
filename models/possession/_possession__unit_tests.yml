unit_tests:
  - name: the_two_sides_of_a_duel_become_one_row
    model: duels
    description: Two duels in one scramble, the second drawn, and one that names its own loser.
    given:
      - input: ref('int_spadl__touches')
        format: csv
        rows: |
          match_id,period_id,touch_number,time_seconds,team_id,player_id,opponent_id,duel_kind,is_duel_won,start_x
          m,1,1,10,H,h1,,ground,false,30
          m,1,2,10,A,a1,,ground,true,75
          m,1,3,12,A,a2,,ground,,70
          m,1,4,12,H,h2,,ground,,35
          m,1,5,13,H,h3,a3,aerial,true,50
      - input: ref('matches')
        format: csv
        rows: |
          match_id,home_team_id,away_team_id
          m,H,A
      - input: ref('appearances')
        rows: []
    expect:
      format: csv
      rows: |
        duel_id,home_player_id,away_player_id,winner_id,loser_id,x
        1,h1,a1,a1,h1,75
        2,h2,a2,,,35
        3,h3,a3,h3,a3,50

  - name: a_pass_that_is_cut_out_is_in_the_cell_of_one_that_arrives
    model: int_possession__pass_cells
    given:
      - input: ref('actions')
        format: csv
        rows: |
          match_id,action_id,type_name,result_name,start_x,start_y,end_x,end_y
          m,1,pass,success,50,30,80,36
          m,2,pass,fail,50,30,55,31
          m,3,pass,fail,50,30,50,30
          m,4,pass,success,50,30,30,30
    expect:
      format: csv
      rows: |
        action_id,zone,direction
        1,6,0
        2,6,0
        3,6,0
        4,6,4

  - name: a_chain_starts_after_the_last_break_in_the_move
    model: int_possession__chains
    given:
      - input: ref('actions')
        format: csv
        rows: |
          match_id,action_id,possession_id,player_id,type_name,result_name,is_in_possession
          m,1,0,before,pass,success,true
          m,2,0,defender,clearance,fail,false
          m,3,0,builder,pass,success,true
          m,4,0,creator,pass,success,true
          m,5,0,shooter,shot,fail,true
          m,6,0,shooter,shot,fail,true
      - input: ref('shots')
        format: csv
        rows: |
          match_id,action_id,possession_id,player_id,assist_player_id,xg,is_penalty
          m,5,0,shooter,creator,0.5,false
          m,6,0,shooter,,0.5,false
    expect:
      format: csv
      rows: |
        player_id,is_build_up
        builder,true
        creator,false
        shooter,false
