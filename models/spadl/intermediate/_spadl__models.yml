models:
  - name: int_spadl__checked_events
    description: One row per event, with the reason why it cannot be used, if any.
    config:
      materialized: tracked_view
    data_tests:
      - same_row_count:
          arguments:
            other: ref('input_events')

  - name: int_spadl__events_in_play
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

  - name: int_spadl__periods
    description: One row per period of a match that has events. A period ends with its last event.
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

  - name: int_spadl__actions
    description: One row per action, with unknown points imputed and carries inferred.
    config:
      meta:
        progress: Turning events into actions
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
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

  - name: int_spadl__goals
    description: One row per goal, with the side it counts for.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - not_null

  - name: int_spadl__score_spells
    description: >
      One row per stretch of a match at one score. It ends with a goal, or with the match. Every
      score and label is read from here.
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

  - name: int_spadl__matches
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

  - name: int_spadl__fielded_players
    description: >
      One row per player who was on the pitch in a match, by the lineup or by his own actions. Each
      entrance is paired with an exit, so that a side never has more than eleven.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]

  - name: int_spadl__cards
    description: One row per card.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, card_number]
    columns:
      - name: reduces_team
        data_tests:
          - not_null

  - name: int_spadl__appearances
    description: One row per player who was on the pitch in a match, with his minutes.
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

  - name: int_spadl__repairs
    description: >
      One row per event that was made with the ball out of play, that was recorded at the wrong end
      or time, or that is a set piece called a success though no team-mate got to it.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, file, file_position]

  - name: int_spadl__touches
    description: >
      One row per action, duel or other contact with the ball, with what SPADL leaves out.
      `event_number` counts a period's actions, and links the row to int_spadl__actions.
    data_tests:
      - holds:
          name: spadl_touches_pass_to_another_player
          arguments:
            expression: coalesce(inferred_receiver_id != player_id, true)

  - name: int_spadl__fouled_players
    description: One row per foul other than a handball, with the player who was fouled, if known.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, period_id, event_number]

  - name: int_spadl__possession_steps
    description: >
      One row per action, with its possession and phase. A possession's first has its origin.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
