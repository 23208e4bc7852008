models:
  - name: pressure_thresholds
    description: >
      One row per competition, season and pressure method: where the tiers are cut.
    config:
      meta:
        order_by: competition_id, season_id, pressure_method
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, pressure_method]
      - holds:
          name: pressure_thresholds_are_ordered
          arguments:
            expression: 0 <= medium_from and medium_from <= high_from and high_from <= 3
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
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: medium_from
        description: The pressure from which an action is in the medium tier.
      - name: high_from
        description: The pressure from which an action is in the high tier.
