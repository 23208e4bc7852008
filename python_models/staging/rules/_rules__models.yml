models:
  - name: base_rules__leagues
    description: One row per line of the league rules in the data folder.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_rules__deductions
    description: One row per line of the points deductions in the data folder.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]
