models:
  - name: match_importance
    description: One row per team in a match or fixture.
    config:
      meta:
        order_by: match_id, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id]
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('fixtures')
                field: match_id
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: importance
        description: >
          How much the result bears on the team's season, from 0 to 100. Pressure uses this one.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
      - name: source
        description: >
          spi, own, or knockout (always 100). Where importance cannot be known it is the median:
          median_cup in a partial group, median_too_few_matches if the data cannot support a table,
          and median otherwise.
        data_tests:
          - accepted_values:
              arguments:
                values: [spi, own, knockout, median, median_cup, median_too_few_matches]
      - name: own_importance
        description: >
          The largest swing, from a loss to a win, in the percent chance of the title, the
          Champions League or survival.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
                nullable: true
      - name: spi_importance
        description: FiveThirtyEight's importance, where the SPI file has it.
      - name: at_stake
        description: >
          The outcome behind own_importance: title, champions_league, relegation or, in a group,
          qualification. Null if none moves by a point.
