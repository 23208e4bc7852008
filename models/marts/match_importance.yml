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
                to: ref('input_matches')
                field: match_id
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: importance
        description: How much the result bears on the team's season, from 0 to 100.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
      - name: source
        description: spi, knockout (always 100), or median where it cannot be known.
