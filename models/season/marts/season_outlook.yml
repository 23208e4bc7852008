models:
  - name: season_outlook
    description: >
      One row per team before a round, from simulations of the rest of the season with what was
      known then.
    config:
      meta:
        order_by: competition_id, season_id, round, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, round, team_id]
      - holds:
          name: season_outlook_nest
          arguments:
            expression: p_champion <= p_champions_league or p_champions_league = 0
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('seasons')
                field: competition_id
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: round
        description: '{{ doc("round") }}'
      - name: as_of
        description: >
          The first day of the round's main block of fixtures. Results before this day are known.
        data_tests:
          - not_null
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: p_champion
        description: The probability of finishing first.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_champions_league
        description: The probability of a Champions League place, the title included.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_europa_league
        description: The probability of a Europa League place, and no higher.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_relegation_playoff
        description: The probability of a relegation play-off place.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: p_relegated
        description: The probability of a place that is relegated directly.
        data_tests:
          - between:
              arguments:
                low: 0
                high: 1
      - name: expected_points
        description: The mean final points.
      - name: expected_position
        description: The mean final position.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: best_likely_position
        description: The team finishes above this in fewer than 5% of simulations.
      - name: worst_likely_position
        description: The team finishes below this in at most 5% of simulations.
      - name: is_latest
        description: Whether this is the season's most recent outlook.
