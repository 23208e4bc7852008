models:
  - name: int_players__stable_ratings
    description: >
      One row per sample, player, competition and season: the shrunk rating and its interval.
    data_tests:
      - unique_key:
          arguments:
            columns: [sample, player_id, competition_id, season_id]
