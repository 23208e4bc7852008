models:
  - name: data_issues
    description: One row per defect found in the input.
    config:
      meta:
        order_by: severity, kind, file, match_id, message
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - not_null
      - name: match_id
        description: The match concerned. Null for a defect of a whole file.
      - name: severity
        description: >
          error (figures for the match are affected), warning (repaired or worked around) or info.
        data_tests:
          - accepted_values:
              arguments:
                values: [error, warning, info]
      - name: kind
        description: A fixed word for the kind of defect, for filtering.
        data_tests:
          - not_null
      - name: message
        description: What was found, and what was done about it.
        data_tests:
          - not_null
