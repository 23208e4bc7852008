models:
  - name: appearances
    description: One row per player who was on the pitch in a match.
    config:
      meta:
        order_by: match_id, player_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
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
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - not_null
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: is_starter
        description: Whether he is in the starting lineup.
      - name: minutes
        description: '{{ doc("minutes") }}'
        data_tests:
          - between:
              arguments:
                low: 1
      - name: role
        description: '{{ doc("role") }}'
      - name: on_minute
        description: The match clock when he came on. 0 for a starter.
      - name: off_minute
        description: The match clock when he was replaced or sent off. Null if he stayed on.
