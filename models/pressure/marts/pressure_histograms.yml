models:
  - name: pressure_histograms
    description: One row per competition, season, pressure method and bin of pressure 0.05 wide.
    config:
      meta:
        order_by: competition_id, season_id, pressure_method, pressure
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, pressure_method, pressure]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: pressure
        description: The middle of the bin.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 3.1
      - name: actions
        description: '{{ doc("actions") }}'
        data_tests:
          - between:
              arguments:
                low: 1
