models:
  - name: tier_values_by_type
    description: One row per competition, season, pressure method, tier and action type.
    config:
      meta:
        order_by: competition_id, season_id, pressure_method, tier, type_name
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, pressure_method, tier, type_name]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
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
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('action_types')
                field: type_name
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
