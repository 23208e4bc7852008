models:
  - name: player_ratings
    description: >
      One row per player, competition and season. Filter on minutes before ranking by a per-90
      figure.
    config:
      meta:
        order_by: player_id, competition_id, season_id
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id]
      - holds:
          name: player_ratings_families_sum_to_total
          arguments:
            expression: >
              abs(passing_per_90 + carrying_per_90 + shooting_per_90 + set_piece_per_90 +
              defending_per_90 + keeping_per_90 - vaep_per_90) < 1e-6
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - not_null
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: position
        description: '{{ doc("position") }}'
      - name: team_id
        description: The team that he played most for.
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: matches
        description: '{{ doc("matches") }}'
      - name: minutes
        description: '{{ doc("minutes") }}'
        data_tests:
          - between:
              arguments:
                low: 1
      - name: actions
        description: '{{ doc("actions") }}'
      - name: goals
        description: Goals scored, without own goals.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: vaep_value
        description: '{{ doc("vaep_value") }}'
      - name: offensive_value
        description: '{{ doc("offensive_value") }}'
      - name: defensive_value
        description: '{{ doc("defensive_value") }}'
      - name: decision_value
        description: '{{ doc("decision_value") }}'
      - name: vaep_per_90
        description: '{{ doc("vaep_per_90") }}'
        data_tests:
          - between
      - name: offensive_per_90
        description: offensive_value per 90 minutes played.
      - name: defensive_per_90
        description: defensive_value per 90 minutes played.
      - name: decision_per_90
        description: '{{ doc("decision_per_90") }}'
      - name: passing_per_90
        description: The part of vaep_per_90 from passes and crosses in open play.
      - name: carrying_per_90
        description: The part of vaep_per_90 from carries, take-ons and bad touches.
      - name: shooting_per_90
        description: The part of vaep_per_90 from shots, penalties included.
      - name: set_piece_per_90
        description: The part of vaep_per_90 from restarts that are not shots.
      - name: defending_per_90
        description: The part of vaep_per_90 from tackles, interceptions, clearances and fouls.
      - name: keeping_per_90
        description: The part of vaep_per_90 from a keeper's saves, claims, punches and pick-ups.
