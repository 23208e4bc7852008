models:
  - name: stg_results__matches
    description: >
      One row per result or fixture in the results files, with its league and season. Play-offs
      against teams from another division are left out.
    data_tests:
      - unique_key:
          arguments:
            columns: [league, match_date, home_name, away_name]
