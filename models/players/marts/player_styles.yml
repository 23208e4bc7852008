models:
  - name: player_styles
    description: >
      One row per regular player, competition, season and common action type: how often he makes
      it.
    config:
      meta:
        order_by: player_id, competition_id, season_id, type_name
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, type_name]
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
      - name: type_name
        description: '{{ doc("type_name") }}'
      - name: actions_per_90
        description: Actions of the type per 90 minutes played.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: z_score
        description: Standard deviations above the mean for his position, over all competitions.
        data_tests:
          - between
