models:
  - name: cluster_elbow
    description: >
      One row per pressure method and number of clusters: the elbow curve for choosing that
      number.
    config:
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
