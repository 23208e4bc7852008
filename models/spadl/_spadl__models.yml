models:
  - name: int_events_checked
    description: One row per event, with the reason why it cannot be used, if any.
    config:
      materialized: tracked_view
    data_tests:
      - same_row_count:
          arguments:
            other: ref('input_events')

  - name: int_events_in_play
    description: One row per usable event outside shoot-outs.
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

  - name: spadl_periods
    description: One row per period of a match that has events. A period ends with its last event.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, period_id]
    columns:
      - name: length_seconds
        data_tests:
          - between:
              arguments:
                low: 0
                high: 7200

  - name: spadl_actions
    description: One row per action, with unknown points imputed and carries inferred.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
          config:
            meta:
              partition_by: match_id
      - holds:
          name: spadl_actions_open_with_a_restart
          arguments:
            expression: action_id > 0 or priced_as is not null
      - holds:
          name: spadl_actions_carry_only_in_open_play
          arguments:
            expression: not is_synthetic or restart_kind is null
    columns:
      - name: start_x
        description: '{{ doc("start_x") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 105
      - name: end_x
        description: '{{ doc("end_x") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 105
      - name: start_y
        description: '{{ doc("start_y") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 68
      - name: end_y
        description: '{{ doc("end_y") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 68

  - name: spadl_goals
    description: One row per goal, with the side it counts for.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - not_null

  - name: spadl_score_spells
    description: >
      One row per stretch of a match at one score. It ends with a goal, or with the match. Every
      score and label is read from here.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, first_action_id]
      - holds:
          name: spadl_score_spells_run_forward
          arguments:
            expression: first_action_id <= last_action_id and after_moment <= until_moment
    columns:
      - name: after_moment
        description: A moment is period_id * 10000 + time_seconds, which orders a whole match.
      - name: goal_team_id
        description: The side that the closing goal counts for. Null for a match's last spell.

  - name: spadl_matches
    description: One row per match with events, with the score that its goals add up to.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: home_goals
        data_tests:
          - between:
              arguments:
                low: 0
      - name: away_goals
        data_tests:
          - between:
              arguments:
                low: 0

  - name: int_players_fielded
    description: >
      One row per player who was on the pitch in a match, by the lineup or by his own actions.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]

  - name: spadl_cards
    description: One row per card.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, card_number]
    columns:
      - name: reduces_team
        data_tests:
          - not_null

  - name: spadl_appearances
    description: One row per player who was on the pitch in a match, with his minutes.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]
    columns:
      - name: minutes
        description: '{{ doc("minutes") }}'
        data_tests:
          - between:
              arguments:
                low: 1

  - name: int_lineups_estimated
    description: >
      One row per start, entrance or exit of a player, estimated for teams that have no lineup.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id, player_id, change]

  - name: int_spadl__repairs
    description: >
      One row per event that was made with the ball out of play, or recorded at the wrong end.
    config:
      meta:
        partition_by: match_id
    data_tests:
      - unique_key:
          arguments:
            columns: [file, file_position]
