models:
  - name: build_info
    description: >
      One row: what the warehouse holds, and how it was built.
    columns:
      - name: is_demo
        description: Whether the data is the simulated demo.
        data_tests:
          - not_null
      - name: matches
        description: The number of matches with events.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: actions
        description: '{{ doc("actions") }}'
        data_tests:
          - between:
              arguments:
                low: 1
      - name: players
        description: The number of players.
      - name: data_issues
        description: The number of rows in data_issues.
      - name: data_errors
        description: The number of those that are errors.
      - name: settings
        description: The vars of the build, as JSON.
