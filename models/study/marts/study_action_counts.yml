models:
  - name: study_action_counts
    description: One row per action type, counted over the study's matches.
    config:
      meta:
        order_by: type_name
    data_tests:
      - unique_key:
          arguments:
            columns: [type_name]
    columns:
      - name: type_name
        description: '{{ doc("type_name") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: share
        description: Its share of all actions.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
