models:
  - name: league_tables
    description: >
      One row per team after a round. It counts what was played by as_of, whichever round that
      belongs to.
    config:
      meta:
        progress: Ranking the teams
        order_by: competition_id, season_id, round, position
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, round, position]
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
          The last day of the round's main block of fixtures. For the latest round, the day of the
          last result.
        data_tests:
          - not_null
      - name: position
        description: The team's place, by its league's tie-breakers.
        data_tests:
          - between:
              arguments:
                low: 1
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: played
        description: Matches played.
      - name: wins
        description: Matches won.
      - name: draws
        description: Matches drawn.
      - name: losses
        description: Matches lost.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: goals_for
        description: Goals scored.
      - name: goals_against
        description: Goals conceded.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: goal_difference
        description: goals_for minus goals_against.
      - name: points_deducted
        description: Points taken away so far.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: points
        description: Points, after deductions.
      - name: is_latest
        description: Whether this is the season's current or final table.
