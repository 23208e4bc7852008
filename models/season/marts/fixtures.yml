models:
  - name: fixtures
    description: One row per match or fixture, with or without events.
    config:
      meta:
        order_by: match_id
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
      - name: is_primary
        description: '{{ doc("is_primary") }}'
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
        description: The home team's goals after 90 minutes. Null until played.
      - name: away_goals
        description: The away team's goals after 90 minutes. Null until played.
      - name: home_xg
        description: The home team's expected goals in 90 minutes. Null without events that add up.
      - name: away_xg
        description: The away team's expected goals in 90 minutes. Null without events that add up.
      - name: status
        description: >
          valued (it has events), result_only, scheduled, or inferred (a double round robin needs
          it, but it is not listed).
        data_tests:
          - accepted_values:
              arguments:
                values: [valued, result_only, scheduled, inferred]
