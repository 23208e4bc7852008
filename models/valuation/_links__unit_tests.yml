unit_tests:
  - name: copies_of_a_match_are_linked_by_date_teams_and_score
    model: match_links
    description: >
      b:1 is a:1 with the sides swapped, a day later and one name spelled otherwise. b:2 has
      another score, and b:3 is a week later.
    given:
      - input: ref('input_matches')
        format: csv
        rows: |
          match_id,provider,kickoff_at,home_team_id,away_team_id,official_home_goals,official_away_goals,has_two_teams
          a:1,a,2020-06-01,a:N,a:S,2,1,true
          b:1,b,2020-06-02,b:S,b:N,1,2,true
          b:2,b,2020-06-01,b:N,b:S,0,0,true
          b:3,b,2020-06-08,b:N,b:S,2,1,true
      - input: ref('input_teams')
        format: csv
        rows: |
          team_id,team_name
          a:N,Nørdland
          a:S,Republic of Sud
          b:N,Nordland
          b:S,Sudia
    expect:
      format: csv
      rows: |
        match_id,real_match_id
        a:1,b:1
        b:1,b:1
        b:2,b:2
        b:3,b:3
