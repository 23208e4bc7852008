models:
  - name: shots
    description: >
      One row per shot, with its expected goals from a model that did not train on the match.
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
        description: '{{ doc("action_id") }}'
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: time_seconds
        description: '{{ doc("time_seconds") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: player_id
        description: '{{ doc("player_id") }}'
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: type_name
        description: '{{ doc("type_name") }}'
      - name: bodypart_name
        description: '{{ doc("bodypart_name") }}'
      - name: start_x
        description: '{{ doc("start_x") }}'
      - name: start_y
        description: '{{ doc("start_y") }}'
      - name: is_penalty
        description: Whether it is a penalty kick.
      - name: xg
        description: The probability of a goal, from what was known as the shot was struck.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: is_goal
        description: Whether it scored.
        data_tests:
          - not_null
      - name: match_minute
        description: '{{ doc("match_minute") }}'
      - name: possession_id
        description: '{{ doc("possession_id") }}'
      - name: phase
        description: '{{ doc("phase") }}'
      - name: outcome
        description: '{{ doc("shot_outcome") }}'
      - name: end_y
        description: Where across the pitch it ended. The posts are at 30.34 and 37.66.
      - name: end_z
        description: The height in metres at which it ended, if the provider says.
      - name: assist_action_id
        description: The pass that set it up, with nothing but the shooter's own run after it.
      - name: assist_player_id
        description: Who made that pass. It is an assist if the shot scored.
      - name: assist_player_name
        description: His name.
      - name: keeper_id
        description: The opponents' goalkeeper at the time, if known.
      - name: provider_xg
        description: The provider's own expected goals, for comparison. No model uses it.
