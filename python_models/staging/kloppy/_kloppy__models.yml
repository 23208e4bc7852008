models:
  - name: base_kloppy__matches
    description: >
      One row per match of an Opta, Stats Perform or Sportec feed, with its players and events as
      lists.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: base_kloppy__feeds
    description: >
      One row per Opta, Stats Perform or Sportec file: its match, and whether it holds events or
      lineups.
    columns:
      - name: role
        data_tests:
          - accepted_values:
              arguments:
                values: [events, lineups]
