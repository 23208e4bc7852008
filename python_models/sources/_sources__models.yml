models:
  - name: source_files
    description: >
      One row per file in the data folder, and the root of the project. It stops the build if the
      folder is missing or a JSON file is cut off, and writes the demo when there is no folder.
    config:
      meta:
        data_dir: "{{ var('data_dir') }}"
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - unique
          - not_null
      - name: kind
        description: >
          What the file holds, judged by its name; `unknown` or `unused` if it is not read.
        data_tests:
          - not_null
      - name: path_pattern
        description: The path with glob characters escaped, for DuckDB's readers.

  - name: base_spi__matches
    description: One row per line of FiveThirtyEight's SPI match files, typed.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spi__club_overrides
    description: One row per line of the user's file that ties a team to its SPI name.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_kloppy__matches
    description: >
      One row per match of an Opta, Stats Perform or Sportec feed, with its players and events as
      lists.
    data_tests:
      - unique_key:
          arguments:
            columns: [provider, match_id]

  - name: base_spadl__actions
    description: One row per line of users' own SPADL files.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spadl__matches
    description: One row per line of the match files beside users' own SPADL.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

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
