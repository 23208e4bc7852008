unit_tests:
  - name: restarts_are_priced_from_other_folds
    model: restart_values
    description: Only fold 0 has a corner, so it falls back on its own.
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
    expect:
      format: csv
      rows: |
        fold,restart_kind,p_scores
        0,penalty,0.5
        1,penalty,1
        0,corner,0.25

  - name: named_test_matches_never_train
    model: match_folds
    description: Nor does the copy of one from another provider.
    overrides:
      vars:
        train_competitions: [L]
        train_seasons: []
        test_competitions: []
        test_seasons: [new]
    given:
      - input: ref('spadl_matches')
        format: csv
        rows: |
          match_id,competition_id,season_id
          m,L,old
          n,L,new
          o,C,old
          copy,L,old
      - input: ref('match_links')
        format: csv
        rows: |
          match_id,real_match_id
          m,m
          n,n
          o,o
          copy,n
    expect:
      format: csv
      rows: |
        match_id,is_training,is_named_test
        m,true,false
        copy,false,true
        n,false,true
        o,false,false
