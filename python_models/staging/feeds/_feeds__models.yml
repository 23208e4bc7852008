models:
  - name: base_feeds__records
    description: >
      One row per description of a match in an Opta, Stats Perform, WhoScored or Sportec file, with
      any players and events as lists.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - not_null

  - name: base_feeds__kloppy_files
    description: One row per file that kloppy reads, with the match that it belongs to.
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - unique

  - name: base_feeds__kloppy_records
    description: One row per match that kloppy read, in the shape of base_feeds__records.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
