models:
  - name: source_files
    description: >
      One row per file in the data folder, checked. It stops the build if a JSON file is cut off.
    config:
      tags: match_local
      meta:
        partition_by: file
    data_tests:
      - same_row_count:
          arguments:
            other: ref('listed_files')

  - name: base_spi__matches
    description: One row per line of FiveThirtyEight's SPI match files, typed.
    config:
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spi__club_overrides
    description: One row per line of the user's file that ties a team to its SPI name.
    config:
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_kloppy__matches
    description: >
      One row per match of an Opta, Stats Perform or Sportec feed, with its players and events as
      lists.
    config:
      tags: match_local
      meta:
        partition_by: match_id
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: base_spadl__actions
    description: One row per line of users' own SPADL files.
    config:
      tags: match_local
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spadl__matches
    description: One row per line of the match files beside users' own SPADL.
    config:
      tags: match_local
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_rules__leagues
    description: One row per line of the league rules in the data folder.
    config:
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_rules__deductions
    description: One row per line of the points deductions in the data folder.
    config:
      meta:
        partition_by: file
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: listed_files
    description: >
      One row per file in the data folder, and the root of the project. It stops the build if the
      folder is missing, and writes the demo when there is no folder.
    config:
      tags: volatile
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
      - name: digest
        description: A hash of the file's bytes, by which later models know that it has changed.

  - name: base_kloppy__feeds
    description: >
      One row per Opta, Stats Perform or Sportec file: its match, and whether it holds events or
      lineups.
    config:
      tags: match_local
      meta:
        partition_by: file
    columns:
      - name: role
        data_tests:
          - accepted_values:
              arguments:
                values: [events, lineups]
