models:
  - name: profile_clusters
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

  - name: cluster_elbow
    description: >
      One row per pressure method and number of clusters: the elbow curve for choosing that
      number.
    config:
      tags: published
      meta:
        seed: "{{ var('seed') | as_number }}"
        order_by: pressure_method, clusters
    data_tests:
      - unique_key:
          arguments:
            columns: [pressure_method, clusters]
    columns:
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: clusters
        description: The number of clusters.
        data_tests:
          - between:
              arguments:
                low: 1
                high: 10
      - name: inertia
        description: The sum of squared distances from profiles to their centres.
        data_tests:
          - between:
              arguments:
                low: 0

  - name: player_pressure_effects
    description: >
      One row per sample, player, competition, season and pressure method with actions in the low
      and high tiers.
    data_tests:
      - unique_key:
          arguments:
            columns: [sample, player_id, competition_id, season_id, pressure_method]

  - name: team_pressure_effects
    description: >
      One row per team, competition, season and pressure method with actions in the low and high
      tiers.
    data_tests:
      - unique_key:
          arguments:
            columns: [team_id, competition_id, season_id, pressure_method]

  - name: cluster_stabilities
    description: >
      One row per clustered profile: how often it keeps its cluster when matches are resampled.
    config:
      meta:
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - same_row_count:
          arguments:
            other: ref('profile_clusters')
