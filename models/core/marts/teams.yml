models:
  - name: teams
    description: One row per team that plays in a listed match.
    config:
      meta:
        order_by: team_id
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - unique
          - not_null
      - name: team_name
        description: '{{ doc("team_name") }}'
        data_tests:
          - not_null
