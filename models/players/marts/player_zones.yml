models:
  - name: player_zones
    description: >
      One row per player, competition, season and zone of a 6 by 5 grid: the value of the actions
      that he began there.
    config:
      meta:
        order_by: player_id, competition_id, season_id, centre_x, centre_y
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, centre_x, centre_y]
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: centre_x
        description: The zone's centre, in metres up the pitch.
      - name: centre_y
        description: The zone's centre, in metres from the right touchline.
      - name: actions
        description: '{{ doc("actions") }}'
        data_tests:
          - between:
              arguments:
                low: 0
      - name: vaep_per_90
        description: '{{ doc("vaep_per_90") }}'
