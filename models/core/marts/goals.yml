models:
  - name: goals
    description: One row per goal. Shoot-outs are left out.
    config:
      meta:
        order_by: match_id, action_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, action_id]
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: action_id
        description: The action that scored it.
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: time_seconds
        description: '{{ doc("time_seconds") }}'
      - name: team_id
        description: The side that the goal counts for.
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: player_id
        description: The scorer, who plays for the other side if it is an own goal.
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: is_own_goal
        description: Whether it is an own goal.
        data_tests:
          - not_null
      - name: is_penalty
        description: Whether it was scored from a penalty kick.
