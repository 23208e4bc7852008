models:
  - name: matches
    description: One row per match with events.
    config:
      meta:
        order_by: match_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__matches')
      - holds:
          name: a_winner_played_in_the_match
          arguments:
            expression: coalesce(winner_team_id in (home_team_id, away_team_id), true)
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
          - not_null
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('seasons')
                field: competition_id
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: round
        description: '{{ doc("round") }}'
      - name: kickoff_at
        description: '{{ doc("kickoff_at") }}'
      - name: home_team_id
        description: '{{ doc("home_team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: away_team_id
        description: '{{ doc("away_team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: home_team_name
        description: '{{ doc("home_team_name") }}'
      - name: away_team_name
        description: '{{ doc("away_team_name") }}'
      - name: home_goals
        description: >
          The home team's rows in `goals`: with extra time, without a shoot-out.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: away_goals
        description: >
          The away team's rows in `goals`: with extra time, without a shoot-out.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: official_home_goals
        description: '{{ doc("official_home_goals") }}'
      - name: official_away_goals
        description: '{{ doc("official_away_goals") }}'
      - name: is_neutral
        description: '{{ doc("is_neutral") }}'
      - name: is_knockout
        description: '{{ doc("is_knockout") }}'
      - name: provider
        description: '{{ doc("provider") }}'
      - name: real_match_id
        description: '{{ doc("real_match_id") }}'
      - name: is_primary
        description: '{{ doc("is_primary") }}'
      - name: stage
        description: '{{ doc("stage") }}'
      - name: winner_team_id
        description: >
          Who won this match, by the official score where there is one, and by the shoot-out if that
          is level. Null for a draw, or a match with no result.
      - name: home_shootout_goals
        description: The home team's goals in the shoot-out. Null if there was none.
      - name: away_shootout_goals
        description: The away team's goals in the shoot-out. Null if there was none.
