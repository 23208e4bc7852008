models:
  - name: int_core__result_clubs
    description: >
      One row per club of a season of ours that the results files cover, with its name there. A
      team of ours that could not be linked has no name.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, team_id]

  - name: int_core__results
    description: >
      One row per result or fixture in the results files that belongs to a season of ours, under
      our ids.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id]

  - name: int_core__fixtures
    description: >
      One row per match that a provider lists or, in a league, that the results files add.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id]
