models:
  - name: stg_kloppy__squads
    description: One row per player in a match squad that kloppy read.
    config:
      materialized: tracked_view
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - not_null

  - name: stg_kloppy__events
    description: One row per event that kloppy read, in metres.
    config:
      materialized: tracked_view
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]

  - name: stg_kloppy__competitions
    description: One row per kloppy-read competition.
    config:
      materialized: tracked_view
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - unique

  - name: stg_kloppy__players
    description: One row per kloppy-read player.
    config:
      materialized: tracked_view
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique

  - name: int_kloppy__matches
    description: One row per kloppy-read match, in the shape of input_matches.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_kloppy__lineups
    description: One row per start, entrance or exit of a player, in the shape of input_lineups.
    config:
      materialized: tracked_view
    columns:
      - name: change
        data_tests:
          - not_null

  - name: int_kloppy__events
    description: One row per distinct kloppy-read event, in the shape of input_events.
    config:
      materialized: tracked_view
    columns:
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - not_null

  - name: stg_kloppy__teams
    description: One row per mention of a team.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: kloppy_teams_carry_their_provider
          arguments:
            expression: coalesce(contains(team_id, ':'), true)
