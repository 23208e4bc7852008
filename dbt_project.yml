name: pitchhouse
version: "0.2.0"
profile: pitchhouse
require-dbt-version: [">=1.12.0", "<1.13.0"]

model-paths: [models, python_models]
test-paths: [tests/data]
clean-targets: [target]

flags:
  send_anonymous_usage_stats: false
  skip_nodes_if_on_run_start_fails: true

# Each is explained in docs/settings.md and checked by macros/run/settings.sql.
vars:
  data_dir: ""
  window_actions: 3
  label_actions: 10
  retrain: false
  starter: true
  allow_removal: false
  folds: 2
  max_training_matches: 4000
  train_competitions: []
  train_seasons: []
  test_competitions: []
  test_seasons: []
  classifier: xgboost
  win_probability_model: poisson
  strength_source: auto
  simulations: 10000
  medium_pressure_percentile: 65
  high_pressure_percentile: 92
  clusters: 5
  seed: 0
  study: false
  spark_master: ""
  spark_storage: ""
  spark_shard_mb: 600

on-run-start:
  - "{{ check_settings() }}"
  - "{{ open_ledger() }}"
  - "{{ load_missing_seeds() }}"

on-run-end:
  - "{{ publish(results) }}"
  - "{{ summarise(results) }}"

seeds:
  pitchhouse:
    # Otherwise a seed whose columns changed would fail on an existing warehouse.
    +full_refresh: true

# They check our SQL and not your data, so only `make test` runs them.
unit_tests:
  pitchhouse:
    +enabled: "{{ (env_var('PITCHHOUSE_UNIT_TESTS', '') == '1') | as_bool }}"

# Data flows down this list. See docs/development.md.
models:
  pitchhouse:
    # A model is rebuilt only where its code or its inputs changed.
    +materialized: tracked
    staging:
      +tags: match_local
    inputs:
      +tags: match_local
      +contract: {enforced: true}
      intermediate:
        +contract: {enforced: false}
    spadl:
      +tags: match_local
    features:
      +tags: match_local
    training:
      marts: {+tags: published}
    core:
      marts: {+tags: published}
    outside:
      marts: {+tags: published}
    valuation:
      marts: {+tags: published}
    explanation:
      marts: {+tags: published}
    possession:
      marts: {+tags: published}
    season:
      marts: {+tags: published}
    match_state:
      marts: {+tags: published}
    players:
      marts: {+tags: published}
    pressure:
      marts: {+tags: published}
    quality:
      marts: {+tags: published}
    study:
      +enabled: "{{ var('study', false) | as_bool }}"
      marts: {+tags: published}
