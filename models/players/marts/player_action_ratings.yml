models:
  - name: player_action_ratings
    description: One row per player, competition, season and action type.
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
          - not_null
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: position
        description: '{{ doc("position") }}'
      - name: team_id
        description: The team that he played most for.
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: matches
        description: '{{ doc("matches") }}'
      - name: minutes
        description: '{{ doc("minutes") }}'
      - name: is_regular
        description: '{{ doc("is_regular") }}'
      - name: type_name
        description: '{{ doc("type_name") }}'
      - name: actions
        description: '{{ doc("actions") }}'
        data_tests:
          - between:
              arguments:
                low: 1
      - name: vaep_value
        description: '{{ doc("vaep_value") }}'
      - name: offensive_value
        description: '{{ doc("offensive_value") }}'
      - name: defensive_value
        description: '{{ doc("defensive_value") }}'
      - name: decision_value
        description: '{{ doc("decision_value") }}'
      - name: vaep_per_90
        description: '{{ doc("vaep_per_90") }}'
      - name: decision_per_90
        description: '{{ doc("decision_per_90") }}'
