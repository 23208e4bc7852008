unit_tests:
  - name: a_rounds_dates_come_from_its_main_block
    model: int_season__rounds
    description: One match of round 1 is postponed past round 2, and one fixture is still to play.
    given:
      - input: ref('int_season__numbered_fixtures')
        format: csv
        rows: |
          competition_id,season_id,table_round,match_date,home_goals
          c,s,1,2020-01-04,0
          c,s,1,2020-01-05,0
          c,s,1,2020-02-01,0
          c,s,2,2020-01-11,0
      - input: ref('int_season__all_fixtures')
        format: csv
        rows: |
          competition_id,season_id,match_date,home_goals
          c,s,2020-01-04,0
          c,s,2020-02-01,0
          c,s,,
      - input: ref('int_season__formats')
        format: csv
        rows: |
          competition_id,season_id,table_status
          c,s,league
    expect:
      format: csv
      rows: |
        round,outlook_as_of,table_as_of
        1,2020-01-04,2020-01-05
        2,2020-01-11,2020-02-01
        3,2020-02-02,

  - name: importance_is_the_largest_swing_and_ignores_the_europa_league
    model: int_season__stakes
    given:
      - input: ref('int_season__outcomes')
        format: csv
        rows: |
          match_id,team_id,given,p_champion,p_champions_league,p_europa_league,p_relegation_playoff,p_relegated
          m,A,win,0.125,0.5,0.5,0,0
          m,A,loss,0,0.25,0,0,0
          m,B,win,0,0,0,0,0.25
          m,B,loss,0,0,0,0.5,0.5
    expect:
      format: csv
      rows: |
        team_id,importance,at_stake
        A,25,champions_league
        B,50,relegation
