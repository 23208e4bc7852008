models:
  - name: gam_shapes
    description: >
      One row per target, fold, term and bin: the GAM's shape functions.
    config:
      meta:
        order_by: target, fold, term, bin
    data_tests:
      - unique_key:
          arguments:
            columns: [target, fold, term, bin]
      - same_row_count:
          arguments:
            other: ref('int_explanation__bins')
    columns:
      - name: target
        description: '{{ doc("target") }}'
      - name: fold
        description: '{{ doc("fold") }}'
      - name: term
        description: '{{ doc("term") }}'
      - name: bin
        description: The bin's place within its term, from 0.
      - name: score
        description: What a state in this bin adds to the log-odds.
        data_tests:
          - between:
              arguments:
                low: -40
                high: 40
      - name: support
        description: The sampled training rows in this bin.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: first_feature
        description: The term's feature, or the first of its pair.
      - name: first_from
        description: The bin holds values from this one. Null for the bin of missing values.
      - name: first_below
        description: The bin holds values below this one.
      - name: second_feature
        description: The second feature of a pair.
      - name: second_from
        description: As first_from, for the second feature.
      - name: second_below
        description: As first_below, for the second feature.
      - name: first_rank
        description: The first feature's rank in gam_features.
      - name: second_rank
        description: The second feature's rank in gam_features.
      - name: meaning
        description: '{{ doc("meaning") }}'
      - name: label
        description: >
          The bin in words: a category's name, yes or no, or a range.
