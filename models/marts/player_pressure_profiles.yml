models:
  - name: player_pressure_profiles
    description: >
      One row per player, competition, season and pressure method. Gaps between a player's tiers
      are mostly chance.
    config:
      meta:
        order_by: player_id, competition_id, season_id, pressure_method
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, pressure_method]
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
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [leverage, tightness]
      - name: low_actions
        description: His actions under low pressure.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: low_decision_value
        description: Mean decision value of an action under low pressure.
      - name: medium_actions
        description: His actions under medium pressure.
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: medium_decision_value
        description: Mean decision value of an action under medium pressure.
      - name: high_actions
        description: His actions under high pressure.
      - name: high_value
        description: '{{ doc("high_value") }}'
      - name: high_decision_value
        description: Mean decision value of an action under high pressure.
      - name: cluster_name
        description: >
          The shape of his K-means cluster. Null below 450 minutes, or below 30 actions in any
          tier.
        data_tests:
          - relationships:
              arguments:
                to: ref('pressure_clusters')
                field: cluster_name
