exposures:
  - name: report
    label: Static report
    type: application
    description: The site that `pitchhouse report` writes.
    owner:
      name: pitchhouse
    depends_on:
      - ref('seasons')
      - ref('matches')
      - ref('players')
      - ref('teams')
      - ref('appearances')
      - ref('goals')
      - ref('cards')
      - ref('actions')
      - ref('action_values')
      - ref('player_ratings')
      - ref('player_pressure_profiles')
      - ref('player_zones')
      - ref('player_form')
      - ref('win_probabilities')
      - ref('minute_pressure')
      - ref('league_tables')
      - ref('season_outlook')
      - ref('pressure_histograms')
      - ref('pressure_thresholds')
      - ref('pressure_clusters')
      - ref('cluster_elbow')
      - ref('gam_action_values')
      - ref('gam_inputs')
      - ref('gam_shapes')
      - ref('action_explanations')
      - ref('model_metrics')
      - ref('model_calibration')
      - ref('data_issues')
      - ref('spi_clubs')
      - ref('build_info')

  - name: bi_tools
    label: BI tools
    type: dashboard
    description: The tables that dashboards on pitchhouse.duckdb most often start from.
    owner:
      name: pitchhouse
    depends_on:
      - ref('matches')
      - ref('fixtures')
      - ref('teams')
      - ref('players')
      - ref('appearances')
      - ref('actions')
      - ref('action_values')
      - ref('action_pressure')
      - ref('shots')
      - ref('player_ratings')
      - ref('player_pressure_profiles')
      - ref('team_pressure_profiles')
      - ref('win_probabilities')
      - ref('match_forecasts')
      - ref('match_importance')
      - ref('league_tables')
      - ref('season_outlook')
      - ref('reliability')
