models:
  - name: base_results__matches
    description: >
      One row per line of the results files, typed.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_results__club_overrides
    description: >
      One row per line of the user's file that ties a team to its name in the results.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_results__ratings
    description: >
      One row per line of the user's sheets of Elo ratings.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]
