models:
  - name: seasons
    description: One row per season of a competition.
    config:
      meta:
        order_by: competition_id, season_id
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - not_null
      - name: season_id
        description: '{{ doc("season_id") }}'
        data_tests:
          - not_null
      - name: competition_name
        description: '{{ doc("competition_name") }}'
        data_tests:
          - not_null
      - name: is_league
        description: '{{ doc("is_league") }}'
      - name: starts_at
        description: The first listed kick-off.
      - name: ends_at
        description: The last listed kick-off.
      - name: season_name
        description: '{{ doc("season_name") }}'
        data_tests:
          - not_null
      - name: provider
        description: '{{ doc("provider") }}'
      - name: is_primary
        description: '{{ doc("is_primary") }}'
      - name: matches_with_events
        description: The number of its matches that have events.
