models:
  - name: int_pressure__closeness
    description: >
      One row per match with events: how evenly matched the sides are, within their season.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: closeness
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: int_pressure__confidence
    description: One row per player in a match who also played in the 30 days before it.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]
    columns:
      - name: confidence
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1

  - name: int_pressure__actions
    description: >
      One row per action: its pressure factors and their products, before tiers are cut.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')

  - name: int_pressure__tier_totals
    description: >
      One row per match, team, player, action type, pressure method and tier, with summed values
      and squares.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id, player_id, type_name, pressure_method, tier]

  - name: int_pressure__profiles
    description: >
      One row per sample, player, competition, season and pressure method, with mean values by
      tier.
    data_tests:
      - unique_key:
          arguments:
            columns: [sample, player_id, competition_id, season_id, pressure_method]
    columns:
      - name: has_enough_data
        description: Whether he has 450 minutes, and 30 actions in every tier.
        data_tests:
          - not_null

  - name: int_pressure__tier_spells
    description: One row per match, team, player, pressure method and tier, with summed values.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id, player_id, pressure_method, tier]

  - name: int_pressure__match_thresholds
    description: >
      One row per match with actions, with its season's pressure thresholds. By way of it, a new
      round re-tiers only its own season.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
