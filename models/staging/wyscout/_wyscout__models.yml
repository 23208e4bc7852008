models:
  - name: stg_wyscout__events
    description: One row per record of the Wyscout event files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]
    columns:
      - name: code
        description: The sub-event code.
      - name: first_x
        description: Percent of the pitch's length, in the acting team's direction.

  - name: stg_wyscout__matches
    description: One row per match in the Wyscout match files, played or not.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
          - not_null
      - name: group_name
        description: Null in a league, and empty in a cup's knockout rounds.

  - name: stg_wyscout__competitions
    description: One row per Wyscout competition.
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - unique
          - not_null

  - name: stg_wyscout__teams
    description: One row per Wyscout team.
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - unique
          - not_null

  - name: stg_wyscout__players
    description: One row per Wyscout player.
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique
          - not_null

  - name: int_wyscout__matches
    description: One row per Wyscout match, in the shape of input_matches.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_wyscout__lineups
    description: One row per start, entrance or exit of a player, in the shape of input_lineups.
    config:
      materialized: tracked_view
    columns:
      - name: period_id
        description: '{{ doc("period_id") }}'
        data_tests:
          - between:
              arguments:
                low: 1
                high: 4

  - name: int_wyscout__events_repeated
    description: One row per event record that repeats another, within a file or across files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: int_wyscout__events_deduplicated
    description: One row per distinct Wyscout event.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - not_null

  - name: int_wyscout__goals_recovered
    description: >
      One row per goal that only the beaten keeper's event records, with who scored it and from
      where.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - not_null

  - name: int_wyscout__events_classified
    description: One row per distinct Wyscout event, with its SPADL type, result and body part.
    config:
      materialized: tracked_view
    columns:
      - name: is_goal
        data_tests:
          - not_null

  - name: int_wyscout__events
    description: One row per distinct Wyscout event, in the shape of input_events.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - not_null

  - name: base_wyscout__match_files
    description: One row per one-match file of Wyscout's API v2 or v3, with its blocks as JSON.
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - unique

  - name: base_wyscout__match_file_events
    description: One row per event of a one-match file, as JSON.
    config:
      materialized: tracked_view
    columns:
      - name: is_v3
        data_tests:
          - not_null

  - name: base_wyscout__v3_events
    description: One row per event of Wyscout's API v3, restated in version 2's codes and tags.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: base_wyscout__competitions
    description: One row per record of a competition in any file, repeats included.
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - not_null

  - name: base_wyscout__teams
    description: One row per record of a team in any file, repeats included.
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - not_null

  - name: base_wyscout__players
    description: One row per record of a player in any file, repeats included.
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - not_null

  - name: base_wyscout__matches
    description: One row per record of a match in any file, repeats included.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - not_null

  - name: int_wyscout__issues
    description: One row per repair to a match or dispute between lists, in the shape of input_issues.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null
