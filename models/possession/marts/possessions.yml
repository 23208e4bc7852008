models:
  - name: possessions
    description: >
      One row per spell of one team in control. It starts with a restart or a regain, and an
      opponent's touch that does not win the ball does not end it.
    config:
      meta:
        order_by: match_id, possession_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, possession_id]
      - holds:
          name: possessions_run_forward
          arguments:
            expression: >
              seconds >= 0 and first_action_id <= last_action_id and team_id is not null
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: possession_id
        description: '{{ doc("possession_id") }}'
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: match_minute
        description: '{{ doc("match_minute") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: origin
        description: >
          A restart_kind, or defensive_third_regain, middle_third_regain or final_third_regain.
      - name: first_action_id
        description: Its first action.
      - name: last_action_id
        description: Its last action, by either side.
      - name: seconds
        description: Until the opponents win the ball or, if play stops, until its last action.
      - name: passes
        description: The team's completed passes.
      - name: start_x
        description: Where it began, in metres from the team's own goal line.
      - name: furthest_x
        description: How far up the pitch the team had the ball.
      - name: shots
        description: Its shots.
      - name: xg
        description: The sum of their expected goals.
      - name: vaep_value
        description: The value of the team's actions in it.
      - name: outcome
        description: >
          goal, own_goal, shot, restart_won, lost or period_end: the first that applies.
