models:
  - name: study_tier_values
    description: >
      One row per pressure method, kind of action and tier, with mean forest values on the test
      matches.
    config:
      meta:
        order_by: pressure_method, type_name, tier
    data_tests:
      - unique_key:
          arguments:
            columns: [pressure_method, type_name, tier]
    columns:
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: type_name
        description: all, shot or take_on.
      - name: tier
        description: '{{ doc("tier") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: mean_vaep_value
        description: '{{ doc("mean_vaep_value") }}'
      - name: mean_decision_value
        description: '{{ doc("mean_decision_value") }}'
