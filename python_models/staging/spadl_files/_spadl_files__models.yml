models:
  - name: base_spadl_files__actions
    description: One row per line of users' own SPADL files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spadl_files__matches
    description: One row per line of the match files beside users' own SPADL.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spadl_files__lists
    description: One row per line of socceraction's teams, players, player_games and competitions.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]
