models:
  - name: team_ratings
    description: >
      One row per team before a match or fixture, from its competition's earlier matches only.
    config:
      meta:
        order_by: match_id, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id]
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('fixtures')
                field: match_id
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: kickoff_at
        description: '{{ doc("kickoff_at") }}'
      - name: matches_played
        description: The team's earlier matches in this season.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: attack
        description: '{{ doc("attack") }}'
        data_tests:
          - between:
              arguments:
                low: -3
                high: 3
      - name: defence
        description: '{{ doc("defence") }}'
        data_tests:
          - between:
              arguments:
                low: -3
                high: 3
      - name: attack_sd
        description: The standard deviation of attack.
      - name: defence_sd
        description: The standard deviation of defence.
      - name: level
        description: The log of an average side's goals in a match of this competition.
      - name: home_advantage
        description: >
          What playing at home adds to the log of a side's goals, and takes from the visitor's.
      - name: strength
        description: The expected goal difference against an average side at a neutral venue.
