unit_tests:
  - name: finishing_is_what_shots_turned_out_worth_beyond_their_decision
    model: int_players__appearances
    description: A player who never touched the ball still has his minutes.
    given:
      - input: ref('int_spadl__appearances')
        format: csv
        rows: |
          match_id,player_id,minutes
          m,striker,90
          m,idle,1
      - input: ref('players')
        rows: [{player_id: striker}, {player_id: idle}]
      - input: ref('int_players__match_totals')
        format: csv
        rows: |
          match_id,player_id,family,actions,vaep_value,decision_value
          m,striker,shooting,2,0.75,0.25
          m,striker,passing,9,0.125,0.5
    expect:
      format: csv
      rows: |
        player_id,actions,vaep_value,passing_value,finishing_value
        striker,11,0.875,0.125,0.5
        idle,0,0,0,0

  - name: a_mover_is_listed_under_his_main_team_and_copies_do_not_count
    model: int_players__seasons
    given:
      - input: ref('appearances')
        format: csv
        rows: |
          match_id,player_id,team_id,minutes
          m,mover,A,30
          n,mover,B,90
          copy,mover,A,90
          n,reserve,B,20
      - input: ref('matches')
        format: csv
        rows: |
          match_id,is_primary
          m,true
          n,true
          copy,false
      - input: ref('players')
        rows: [{player_id: mover}, {player_id: reserve}]
    expect:
      format: csv
      rows: |
        player_id,team_id,matches,minutes,is_regular
        mover,B,2,120,true
        reserve,B,1,20,false

  - name: a_rate_per_90_weighs_matches_by_their_minutes
    model: int_players__ratings
    given:
      - input: ref('int_players__appearances')
        format: csv
        rows: |
          match_id,player_id,minutes,vaep_value
          m,p,90,0.25
          n,p,30,0.75
      - input: ref('int_players__samples')
        format: csv
        rows: |
          match_id,sample,competition_id,season_id
          m,all,c,s
          n,all,c,s
      - input: ref('int_players__stable_ratings')
        rows: [{sample: all, player_id: p, competition_id: c, season_id: s}]
    expect:
      rows: [{vaep_value: 1, vaep_per_90: 0.75}]
