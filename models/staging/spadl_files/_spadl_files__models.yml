models:
  - name: stg_spadl__matches
    description: One row per match listed beside users' own SPADL.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: stg_spadl__events
    description: One row per action of users' own SPADL files.
    config:
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: stg_spadl__competitions
    description: One row per SPADL competition.
    config:
      materialized: tracked_view
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - unique

  - name: stg_spadl__teams
    description: One row per SPADL team.
    config:
      materialized: tracked_view
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - unique

  - name: stg_spadl__players
    description: One row per SPADL player.
    config:
      materialized: tracked_view
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique

  - name: int_spadl__matches
    description: One row per SPADL match, in the shape of input_matches.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_spadl__events
    description: One row per distinct SPADL event, in the shape of input_events.
    config:
      materialized: tracked_view
    columns:
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - not_null

  - name: int_spadl__events_repeated
    description: One row per event record that repeats another, within a file or across files.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: int_spadl__periods_checked
    description: >
      One row per period of a SPADL match, with how far its clock is out. It stops the build if
      the pitch has another size, play runs the wrong way, or two matches share an id.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, period_id]

  - name: int_spadl__issues
    description: One row per repair to a SPADL file, in the shape of input_issues.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null
