unit_tests:
  - name: clubs_link_by_results_then_as_opponents_and_an_override_wins
    model: int_outside__spi_clubs
    description: >
      A has a like name and agrees in both its matches. B is known only as its opponent, and so
      would C be, but for the override. D agrees once by chance.
    given:
      - input: ref('int_outside__spi_lookalikes')
        format: csv
        rows: |
          match_id,competition_id,season_id,team_id,outside_name,opponent_id,opponent_outside_name
          1,c,s,a,Nordland FC,b,Sudia
          2,c,s,a,Nordland FC,c,Ostia
          3,c,s,d,Westmark,b,Elsewhere
      - input: ref('input_matches')
        format: csv
        rows: |
          competition_id,season_id,home_team_id,away_team_id,kickoff_at,official_home_goals,has_two_teams
          c,s,a,b,2020-01-01,1,true
          c,s,a,c,2020-01-08,1,true
          c,s,d,b,2020-01-15,1,true
      - input: ref('input_teams')
        rows: [{team_id: a, team_name: Nordland}, {team_id: d, team_name: Dunes}]
      - input: ref('stg_spi__matches')
        rows: [{match_date: 2020-01-15, home_name: Ostia B, home_goals: 1}]
      - input: ref('base_spi__club_overrides')
        rows: [{team_id: C, spi_name: ostia b}]
    expect:
      format: csv
      rows: |
        team_id,spi_name,method
        a,Nordland FC,results
        b,Sudia,opponent
        c,Ostia B,override

  - name: a_match_takes_the_row_of_its_clubs_within_a_day
    model: int_outside__spi_matches
    given:
      - input: ref('input_matches')
        format: csv
        rows: |
          match_id,competition_id,season_id,home_team_id,away_team_id,kickoff_at
          late_evening,c,s,a,b,2020-01-02
          moved,c,s,b,a,2020-03-01
      - input: ref('int_outside__spi_clubs')
        format: csv
        rows: |
          competition_id,season_id,team_id,spi_name
          c,s,a,Nordland
          c,s,b,Sudia
      - input: ref('stg_spi__matches')
        format: csv
        rows: |
          line,match_date,home_name,away_name
          2,2020-01-01,Nordland,Sudia
          3,2020-02-20,Sudia,Nordland
    expect:
      rows: [{match_id: late_evening, line: 2}]
