models:
  - name: match_digests
    description: >
      One row per match with events: short names for its content, by which the next build knows what
      has changed.
    config:
      meta:
        order_by: match_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__matches')
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: record_digest
        description: Changes with its date, teams, score, lineups or cards.
      - name: actions_digest
        description: Changes with any of its actions.
      - name: features_digest
        description: Changes with any feature or label of any of its actions.
