models:
  - name: actions
    description: >
      One row per on-the-ball action, in the SPADL format. The acting team attacks toward x = 105.
    config:
      meta:
        order_by: match_id, action_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: action_id
        description: '{{ doc("action_id") }}'
      - name: original_event_id
        description: The provider's id of the event behind the action. Null for an inferred carry.
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: time_seconds
        description: '{{ doc("time_seconds") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: type_name
        description: '{{ doc("type_name") }}'
      - name: result_name
        description: '{{ doc("result_name") }}'
      - name: bodypart_name
        description: '{{ doc("bodypart_name") }}'
      - name: start_x
        description: '{{ doc("start_x") }}'
      - name: start_y
        description: '{{ doc("start_y") }}'
      - name: end_x
        description: '{{ doc("end_x") }}'
      - name: end_y
        description: '{{ doc("end_y") }}'
      - name: is_synthetic
        description: Whether the action is a carry inferred from the gap between two others.
      - name: restart_kind
        description: '{{ doc("restart_kind") }}'
      - name: match_minute
        description: '{{ doc("match_minute") }}'
      - name: possession_id
        description: '{{ doc("possession_id") }}'
      - name: phase
        description: '{{ doc("phase") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [build_up, progression, final_third, transition, set_piece]
      - name: is_in_possession
        description: Whether the possession is the acting team's.
      - name: receiver_id
        description: >
          For a completed pass, the team-mate who next has the ball: the provider's, or else
          inferred.
      - name: fouled_player_id
        description: >
          For a foul, the opponent who won it: the provider's, or else the last one at the ball.
      - name: is_under_pressure
        description: Whether an opponent pressed him. Null if the provider does not say.
      - name: pass_kind
        description: >
          For a pass in open play: ground, high, long or line_breaking.
      - name: is_lofted
        description: Whether a cross or set piece was played high.
      - name: is_through_ball
        description: Whether the pass was played behind the defence.
      - name: is_counter_attack
        description: Whether the provider marks this very action as part of a counter-attack.
