models:
  - name: spi_clubs
    description: One row per team in a competition's season that is tied to a club in the SPI file.
    config:
      meta:
        order_by: competition_id, season_id, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, team_id]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: spi_name
        description: The club's name in the SPI file.
        data_tests:
          - not_null
      - name: method
        description: >
          override, results (its dates and scores agree) or opponent (it played a club that is
          linked).
        data_tests:
          - accepted_values:
              arguments:
                values: [override, results, opponent]
      - name: agreeing_matches
        description: The matches that support the link. Null for an override.
