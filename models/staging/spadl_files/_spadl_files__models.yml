models:
  - name: stg_spadl_files__matches
    description: One row per match listed beside users' own SPADL.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: stg_spadl_files__events
    description: One row per action of users' own SPADL files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: stg_spadl_files__competitions
    description: One row per SPADL competition.
    config:
      materialized: tracked_view
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - unique

  - name: stg_spadl_files__players
    description: One row per SPADL player.
    config:
      materialized: tracked_view
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique

  - name: int_spadl_files__matches
    description: One row per SPADL match, in the shape of input_matches.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_spadl_files__events
    description: One row per distinct SPADL event, in the shape of input_events.
    config:
      materialized: tracked_view
    columns:
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - not_null

  - name: int_spadl_files__events_repeated
    description: One row per event record that repeats another, within a file or across files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: int_spadl_files__periods_checked
    description: >
      One row per period of a SPADL match, with how far its clock is out. It stops the build if
      the pitch has another size, play runs the wrong way, or two matches share an id.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, period_id]

  - name: int_spadl_files__issues
    description: One row per repair to a SPADL file, in the shape of input_issues.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: stg_spadl_files__teams
    description: One row per mention of a team.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: spadl_files_teams_carry_their_provider
          arguments:
            expression: coalesce(contains(team_id, ':'), true)

  - name: int_spadl_files__lineups
    description: One row per start, entrance or exit of a player, in the shape of input_lineups.
    config:
      materialized: tracked_view
    columns:
      - name: change
        data_tests:
          - not_null
