models:
  - name: player_ratings
    description: >
      One row per player, competition and season. Filter on minutes before ranking by a per-90
      figure.
    config:
      meta:
        progress: Rating the players
        order_by: player_id, competition_id, season_id
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id]
      - holds:
          name: player_ratings_interval_holds_estimate
          arguments:
            expression: stable_low <= stable_per_90 and stable_per_90 <= stable_high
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
      - name: is_regular
        description: '{{ doc("is_regular") }}'
      - name: search_name
        description: '{{ doc("search_name") }}'
      - name: age
        description: His age in whole years at the season's last listed match.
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
      - name: xg
        description: The expected goals of his shots.
      - name: finishing_value
        description: >
          What his shots turned out to be worth, less what they were worth when struck. Mostly
          luck.
      - name: finishing_per_90
        description: finishing_value per 90 minutes played.
      - name: stable_per_90
        description: >
          The best guess at his true level: vaep_per_90 less finishing_per_90, shrunk toward his
          position's mean the fewer minutes he has.
        data_tests:
          - between
      - name: stable_low
        description: The lower end of the 95% interval of stable_per_90.
      - name: stable_high
        description: The upper end of the 95% interval of stable_per_90.
      - name: xt_value
        description: The expected threat that his moves added, less what his failed ones lost.
      - name: xt_per_90
        description: xt_value per 90 minutes played.
      - name: completed_xt_per_90
        description: The same for completed moves only, as xT is often quoted.
      - name: stable_percentile
        description: >
          The percent of regulars in his position, competition and season whose stable_per_90 is
          no higher. Null if he is no regular.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
                nullable: true
      - name: vaep_percentile
        description: >
          The percent of regulars in his position, competition and season whose vaep_per_90 is no
          higher. Null if he is no regular.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
                nullable: true
      - name: decision_percentile
        description: >
          The percent of regulars in his position, competition and season whose decision_per_90 is
          no higher. Null if he is no regular.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
                nullable: true
      - name: xt_percentile
        description: >
          The percent of regulars in his position, competition and season whose xt_per_90 is no
          higher. Null if he is no regular.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
                nullable: true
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
        description: >
          The part of vaep_per_90 from tackles, interceptions, clearances, fouls and own goals.
      - name: keeping_per_90
        description: The part of vaep_per_90 from a keeper's saves, claims, punches and pick-ups.
      - name: regular_peers
        description: The season's regulars in his position. With under 12, percentiles are null.
