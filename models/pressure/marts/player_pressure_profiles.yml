models:
  - name: player_pressure_profiles
    description: >
      One row per player, competition, season and pressure method. Gaps between his tiers are
      mostly chance, so judge by pressure_effect and its interval.
    config:
      meta:
        order_by: player_id, competition_id, season_id, pressure_method
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, pressure_method]
      - holds:
          name: player_pressure_profiles_interval_holds_effect
          arguments:
            expression: coalesce(pressure_effect between effect_low and effect_high, true)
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
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [leverage, tightness]
      - name: low_actions
        description: '{{ doc("low_actions") }}'
        data_tests:
          - between:
              arguments:
                low: 0
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: low_decision_value
        description: '{{ doc("low_decision_value") }}'
      - name: medium_actions
        description: '{{ doc("medium_actions") }}'
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: medium_decision_value
        description: '{{ doc("medium_decision_value") }}'
      - name: high_actions
        description: '{{ doc("high_actions") }}'
      - name: high_value
        description: '{{ doc("high_value") }}'
      - name: high_decision_value
        description: '{{ doc("high_decision_value") }}'
      - name: adjusted_gap
        description: '{{ doc("adjusted_gap") }}'
      - name: gap_error
        description: '{{ doc("gap_error") }}'
      - name: pressure_effect
        description: '{{ doc("pressure_effect") }}'
      - name: effect_low
        description: '{{ doc("effect_low") }}'
      - name: effect_high
        description: '{{ doc("effect_high") }}'
      - name: decision_adjusted_gap
        description: '{{ doc("decision_adjusted_gap") }}'
      - name: decision_gap_error
        description: '{{ doc("decision_gap_error") }}'
      - name: decision_pressure_effect
        description: '{{ doc("decision_pressure_effect") }}'
      - name: decision_effect_low
        description: '{{ doc("decision_effect_low") }}'
      - name: decision_effect_high
        description: '{{ doc("decision_effect_high") }}'
      - name: low_error
        description: The standard error of low_value.
      - name: medium_error
        description: The standard error of medium_value.
      - name: high_error
        description: The standard error of high_value.
      - name: cluster_stability
        description: The share of 100 resamplings of the matches in which he keeps his cluster.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
                nullable: true
      - name: cluster_name
        description: >
          The shape of his K-means cluster. Null below 450 minutes, or below 30 actions in any
          tier.
        data_tests:
          - relationships:
              arguments:
                to: ref('pressure_clusters')
                field: cluster_name
