unit_tests:
  - name: restarts_are_priced_from_other_folds
    model: restart_values
    description: Only fold 0 has a corner, so it falls back on its own.
    overrides:
      macros:
        keeps_models: false
    given:
      - input: ref('int_states_valued')
        format: csv
        rows: |
          match_id,restart_kind,restart_zone,p_scores
          m,penalty,0,1
          n,penalty,0,1
          n,penalty,0,0
          m,corner,0,0.25
      - input: ref('match_folds')
        format: csv
        rows: |
          match_id,fold,is_training
          m,0,true
          n,1,true
      - input: ref('model_version')
        rows: [{model_folds: 2}]
    expect:
      format: csv
      rows: |
        fold,restart_kind,restart_zone,p_scores
        0,penalty,0,0.5
        0,penalty,-1,0.5
        1,penalty,0,1
        1,penalty,-1,1
        0,corner,0,0.25
        0,corner,-1,0.25
        1,corner,0,0.25
        1,corner,-1,0.25
