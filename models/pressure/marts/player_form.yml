models:
  - name: player_form
    description: >
      One row per appearance and pressure method: the player's last ten appearances, this one
      included, in any competition.
    config:
      meta:
        order_by: player_id, match_id, pressure_method
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, match_id, pressure_method]
    columns:
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: kickoff_at
        description: '{{ doc("kickoff_at") }}'
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: match_vaep_value
        description: His execution value in this match alone.
      - name: matches
        description: The appearances covered, which are fewer than ten at first.
        data_tests:
          - between:
              arguments:
                low: 1
                high: 10
      - name: minutes
        description: '{{ doc("minutes") }}'
      - name: vaep_per_90
        description: '{{ doc("vaep_per_90") }}'
      - name: finishing_per_90
        description: The part of vaep_per_90 that is finishing, and mostly luck.
      - name: low_actions
        description: '{{ doc("low_actions") }}'
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: medium_actions
        description: '{{ doc("medium_actions") }}'
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: high_actions
        description: '{{ doc("high_actions") }}'
      - name: high_value
        description: '{{ doc("high_value") }}'
