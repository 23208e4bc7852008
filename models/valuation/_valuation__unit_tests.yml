unit_tests:
  - name: restarts_are_priced_from_other_folds
    model: restart_values
    description: Only fold 0 has a corner, so it falls back on its own.
    overrides:
      macros:
        keeps_models: false
    given:
      - input: ref('int_valuation__states')
        format: csv
        rows: |
          match_id,restart_kind,restart_zone,p_scores
          m,penalty,0,1
          n,penalty,0,1
          n,penalty,0,0
          m,corner,0,0.25
      - input: ref('int_training__folds')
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

  - name: value_swaps_sides_on_a_turnover_and_resets_at_a_restart
    model: action_values
    given:
      - input: ref('int_valuation__states')
        format: csv
        rows: |
          match_id,action_id,team_id,restart_kind,restart_zone,p_scores,p_concedes,decision_p_scores,decision_p_concedes
          m,0,A,kick_off,0,0.25,0.125,0.25,0.125
          m,1,A,,0,0.5,0.25,0.75,0.125
          m,2,B,,0,0.25,0.125,0.25,0.25
          m,3,A,penalty,0,1,0,0.75,0
          m,4,B,throw_in,9,0.5,0,0.25,0
      - input: ref('int_training__folds')
        format: csv
        rows: |
          match_id,fold
          m,0
      - input: ref('restart_values')
        format: csv
        rows: |
          fold,restart_kind,restart_zone,p_scores,p_concedes
          0,kick_off,0,0.125,0.125
          0,penalty,0,0.75,0
          0,throw_in,-1,0.25,0
    expect:
      format: csv
      rows: |
        action_id,offensive_value,defensive_value,vaep_value,decision_value
        0,0.125,0,0.125,0.125
        1,0.25,-0.125,0.125,0.5
        2,0,0.375,0.375,0.25
        3,0.25,0,0.25,0
        4,0.25,0,0.25,0
