models:
  - name: study_top_players
    description: >
      One row per list, pressure method and place: the ten top scorers and best-rated test
      players.
    config:
      meta:
        order_by: list, pressure_method, rank
    data_tests:
      - unique_key:
          arguments:
            columns: [list, pressure_method, rank]
    columns:
      - name: list
        description: top_scorers or best_rated, among players with a quarter of the most minutes.
      - name: rank
        description: The player's place in the list.
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: goals
        description: Goals scored.
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: high_value
        description: '{{ doc("high_value") }}'
      - name: vaep_per_90
        description: Forest value per 90 minutes played.
