models:
  - name: int_season__strengths
    description: >
      One row per match with events: the sides' strength before kick-off, from the source in use.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: home_expected_goals
        data_tests:
          - between:
              arguments:
                low: 0.01
      - name: away_expected_goals
        data_tests:
          - between:
              arguments:
                low: 0.01
      - name: strength_gap
        description: Home strength minus away strength, in the source's own units.
        data_tests:
          - not_null

  - name: int_season__openings
    description: >
      One row per team in a match: the goal-mouth angles, summed, of the places within 25 m of
      goal to which it moved the ball. Scaled to goals, this is its non-shot xG.
    config:
      tags: match_local
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id]
    columns:
      - name: openings
        data_tests:
          - between:
              arguments:
                low: 0

  - name: int_season__listed_fixtures
    description: >
      One row per listed match, played or not, with its result and xG after 90 minutes. The result
      is the official one where there is one.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: home_goals
        data_tests:
          - between:
              arguments:
                low: 0
                nullable: true
      - name: away_goals
        data_tests:
          - between:
              arguments:
                low: 0
                nullable: true

  - name: int_season__numbered_fixtures
    description: One row per listed match that has a date, with the round that it counts toward.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: table_round
        data_tests:
          - between:
              arguments:
                low: 1

  - name: int_season__formats
    description: >
      One row per season: whether the data supports a league table, and under which rules.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id]
      - same_row_count:
          arguments:
            other: ref('seasons')
    columns:
      - name: table_status
        data_tests:
          - accepted_values:
              arguments:
                values: [league, cup, too_few_matches]

  - name: int_season__all_fixtures
    description: One row per listed match, and per fixture that a double round robin still lacks.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_season__rounds
    description: >
      One row per round of a league that has a table. Its outlook knows the days before
      `outlook_as_of`, and its table the days through `table_as_of`. Rounds further ahead have
      neither.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, round]

  - name: int_season__scheduled_fixtures
    description: One row per match or fixture, with the date of the last outlook before it.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_season__all_fixtures')
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique

  - name: int_season__expected_goals
    description: >
      One row per match and source of expected goals: our ratings, SPI, or the match's own xG.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, source]

  - name: int_season__outcomes
    description: >
      One row per row of int_season__simulations, with positions summed into the league's outcomes.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_season__simulations')

  - name: int_season__stakes
    description: >
      One row per team in a league match: how far each outcome's probability swings from a loss to
      a win.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id]
    columns:
      - name: importance
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100

  - name: int_season__snapshots
    description: >
      One row per league table or outlook that is due: the season's teams, ratings and results as
      they stood when the day began.
    columns:
      - name: snapshot_id
        data_tests:
          - unique
      - name: judged_match_ids
        description: Per fixture, its id if this is the last outlook before it.

  - name: int_season__group_fixtures
    description: >
      One row per dated match of a cup that is no knockout tie, with the goals expected of it.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id]
