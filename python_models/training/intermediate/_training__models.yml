models:
  - name: int_training__kept_models
    description: >
      One row per training match of the models at hand, which are those in the data folder or else
      the published ones. It also copies their tables to the schema `pitchhouse_kept`.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_training__published_matches
    description: One row per match in the published warehouse, as the last build left it.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_training__starter_matches
    description: >
      One row per match that the starter models were trained on. It also copies their tables to the
      schema `pitchhouse_starter`.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
