models:
  - name: stg_files__kinds
    description: One row per kind of file in each subfolder, as macros/providers.sql lists them.
    columns:
      - name: kind
        data_tests:
          - not_null
