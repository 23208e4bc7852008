models:
  - name: int_pressure__clusters
    description: >
      One row per profile with enough data: its K-means cluster.
    config:
      meta:
        clusters: "{{ var('clusters') | as_number }}"
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [player_id, competition_id, season_id, pressure_method]
    columns:
      - name: cluster_name
        data_tests:
          - not_null

  - name: int_pressure__player_effects
    description: >
      One row per sample, player, competition, season and pressure method with actions in the low
      and high tiers.
    data_tests:
      - unique_key:
          arguments:
            columns: [sample, player_id, competition_id, season_id, pressure_method]

  - name: int_pressure__team_effects
    description: >
      One row per team, competition, season and pressure method with actions in the low and high
      tiers.
    data_tests:
      - unique_key:
          arguments:
            columns: [team_id, competition_id, season_id, pressure_method]

  - name: int_pressure__cluster_stabilities
    description: >
      One row per clustered profile: how often it keeps its cluster when matches are resampled.
    config:
      meta:
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_pressure__clusters')
