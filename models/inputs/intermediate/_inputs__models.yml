models:
  - name: int_inputs__checked_matches
    description: One row per listed match, without the values that cannot be right.
    data_tests:
      - holds:
          name: official_scores_have_two_sides
          arguments:
            expression: (official_home_goals is null) = (official_away_goals is null)

  - name: int_inputs__staged_matches
    description: >
      One row per listed match, with its stage. Where the provider does not say whether a season is
      a league, its name, its stages or the shape of its fixtures do.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_inputs__checked_matches')
