models:
  - name: tier_values
    description: One row per competition, season, pressure method and tier.
    config:
      meta:
        order_by: competition_id, season_id, pressure_method, tier
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, pressure_method, tier]
    columns:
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
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: tier
        description: '{{ doc("tier") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [low, medium, high]
      - name: actions
        description: '{{ doc("actions") }}'
        data_tests:
          - between:
              arguments:
                low: 1
      - name: mean_vaep_value
        description: '{{ doc("mean_vaep_value") }}'
      - name: mean_decision_value
        description: '{{ doc("mean_decision_value") }}'
