models:
  - name: season_positions
    description: One row per team before a round and final position.
    config:
      meta:
        order_by: competition_id, season_id, round, team_id, position
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, round, team_id, position]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: round
        description: '{{ doc("round") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: position
        description: A final position.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: probability
        description: The share of simulations in which the team finishes there.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
