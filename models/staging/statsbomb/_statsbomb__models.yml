models:
  - name: stg_statsbomb__events
    description: One row per record of the StatsBomb event files.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - not_null

  - name: stg_statsbomb__matches
    description: One row per match in the StatsBomb match files.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: stg_statsbomb__competitions
    description: One row per StatsBomb competition.
    config:
      materialized: tracked_view
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - unique

  - name: stg_statsbomb__players
    description: One row per StatsBomb player.
    config:
      materialized: tracked_view
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique

  - name: int_statsbomb__matches
    description: One row per StatsBomb match, in the shape of input_matches.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_statsbomb__lineups
    description: One row per start, entrance or exit of a player, in the shape of input_lineups.
    config:
      materialized: tracked_view
    columns:
      - name: change
        data_tests:
          - not_null

  - name: int_statsbomb__events
    description: One row per distinct StatsBomb event, in the shape of input_events.
    config:
      materialized: tracked_view
    columns:
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - not_null

  - name: int_statsbomb__events_repeated
    description: One row per event record that repeats another, within a file or across files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: base_statsbomb__matches
    description: One row per record of a match in any file, repeats included.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - not_null

  - name: base_statsbomb__competitions
    description: One row per competition in a StatsBomb competitions file.
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - not_null

  - name: base_statsbomb__squads
    description: One row per player in a StatsBomb lineups file.
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - not_null

  - name: int_statsbomb__issues
    description: One row per oddity of a StatsBomb match, in the shape of input_issues.
    columns:
      - name: message
        data_tests:
          - not_null

  - name: stg_statsbomb__teams
    description: One row per mention of a team.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: statsbomb_teams_carry_their_provider
          arguments:
            expression: coalesce(contains(team_id, ':'), true)
