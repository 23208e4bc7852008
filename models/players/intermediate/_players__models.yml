models:
  - name: int_players__zone_totals
    description: One row per player in a match and zone of a 6 x 5 grid that he acted from.
    columns:
      - name: x_zone
        data_tests:
          - between:
              arguments:
                low: 0
                high: 5
      - name: y_zone
        data_tests:
          - between:
              arguments:
                low: 0
                high: 4

  - name: int_players__match_totals
    description: One row per match, team, player, action type and family, with summed values.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id, player_id, type_name, family]

  - name: int_players__seasons
    description: One row per player, competition and season, with names and minutes.
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id]

  - name: int_players__samples
    description: >
      One row per match and sample that it is in: `all`, and `odd` or `even` by its round. Player
      metrics are computed for each, so that the halves can be compared.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, sample]

  - name: int_players__appearances
    description: One row per appearance, with summed values.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]
      - same_row_count:
          arguments:
            other: ref('int_spadl__appearances')

  - name: int_players__ratings
    description: One row per sample, player, competition and season, with every rating.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_players__stable_ratings')
