models:
  - name: expected_points
    description: >
      One row per team in a season: the points it took against those it might have expected.
    config:
      meta:
        order_by: competition_id, season_id, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, team_id]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: matches
        description: '{{ doc("matches") }}'
      - name: matches_with_xg
        description: The matches that have xG. The rest count in xg_points at their real points.
      - name: points
        description: Points from results after 90 minutes, before any deduction.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: xg_points
        description: The points that the xG of its matches would bring on average.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: forecast_points
        description: The points that our forecasts expected before each match.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: points_above_xg
        description: points minus xg_points.
      - name: points_above_forecast
        description: points minus forecast_points.
