models:
  - name: base_feeds__names
    description: One row per player or team in a list of names from Impect.
    columns:
      - name: id
        data_tests:
          - not_null

  - name: stg_feeds__records
    description: One row per description of a match in any feed.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        data_tests:
          - not_null

  - name: stg_feeds__events
    description: One row per event of any feed, in its provider's codes.
    config:
      materialized: tracked_view
    columns:
      - name: listed_position
        data_tests:
          - not_null

  - name: stg_feeds__squads
    description: One row per player that a feed names for a match.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]

  - name: stg_feeds__competitions
    description: One row per competition that a feed names.
    config:
      materialized: tracked_view
    columns:
      - name: competition_id
        data_tests:
          - unique

  - name: stg_feeds__players
    description: One row per player that a feed describes.
    config:
      materialized: tracked_view
    columns:
      - name: player_id
        data_tests:
          - unique

  - name: stg_feeds__teams
    description: One row per mention of a team.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: feed_teams_carry_their_provider
          arguments:
            expression: coalesce(contains(team_id, ':'), true)

  - name: int_feeds__opta_events
    description: One row per event of Opta, Stats Perform or WhoScored, in plain terms.
    config:
      materialized: tracked_view
    columns:
      - name: provider_type
        data_tests:
          - not_null

  - name: int_feeds__sportec_events
    description: One row per Sportec event, and per save or block, in plain terms.
    config:
      materialized: tracked_view
    columns:
      - name: provider_type
        data_tests:
          - not_null

  - name: int_feeds__kloppy_events
    description: One row per event that kloppy read or left out, in plain terms.
    config:
      materialized: tracked_view
    columns:
      - name: provider_type
        data_tests:
          - not_null

  - name: int_feeds__events_classified
    description: One row per event of any feed, in SPADL's terms.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, file, file_position]

  - name: int_feeds__events_repeated
    description: One row per event that repeats another, or shares its id.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, file, file_position]

  - name: int_feeds__events
    description: One row per distinct event, in the shape of input_events.
    config:
      materialized: tracked_view
    columns:
      - name: type_name
        data_tests:
          - not_null

  - name: int_feeds__lineups
    description: One row per start, entrance or exit of a player, in the shape of input_lineups.
    config:
      materialized: tracked_view
    columns:
      - name: change
        data_tests:
          - not_null

  - name: int_feeds__matches
    description: One row per match that a feed describes, in the shape of input_matches.
    config:
      materialized: tracked_view
    columns:
      - name: match_id
        data_tests:
          - unique

  - name: int_feeds__issues
    description: One row per provider that kloppy reads without some types of action.
    config:
      materialized: tracked_view
    columns:
      - name: file
        data_tests:
          - unique
