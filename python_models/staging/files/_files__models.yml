models:
  - name: stg_files__checked
    description: >
      One row per file in the data folder, checked. It stops the build if a JSON file is cut off.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('stg_files__listed')

  - name: stg_files__listed
    description: >
      One row per file in the data folder, and the root of the project. It stops the build if the
      folder is missing, and writes the demo when there is no folder.
    config:
      meta:
        progress: Reading the files
        data_dir: "{{ var('data_dir') }}"
        spark_storage: "{{ var('spark_storage') }}"
    columns:
      - name: file
        description: '{{ doc("file") }}'
        data_tests:
          - unique
          - not_null
      - name: kind
        description: >
          What the file holds, or `unknown`, `unused` or `tracking` if it is not read.
        data_tests:
          - not_null
      - name: path_pattern
        description: The path with glob characters escaped, for DuckDB's readers.
      - name: digest
        description: A hash of the file's bytes, by which later models know that it has changed.
