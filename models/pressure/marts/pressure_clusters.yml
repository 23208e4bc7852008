models:
  - name: pressure_clusters
    description: One row per pressure method and cluster of players, with its centre.
    config:
      meta:
        order_by: pressure_method, cluster_name
    data_tests:
      - unique_key:
          arguments:
            columns: [pressure_method, cluster_name]
    columns:
      - name: pressure_method
        description: '{{ doc("pressure_method") }}'
      - name: cluster_name
        description: >
          The centre's shape from low to high pressure and, where shapes repeat, its level.
      - name: players
        description: The number of player seasons in the cluster.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: low_value
        description: '{{ doc("low_value") }}'
      - name: medium_value
        description: '{{ doc("medium_value") }}'
      - name: high_value
        description: '{{ doc("high_value") }}'
