models:
  - name: int_season__rating_history
    description: >
      One row per team in a season and day from which its ratings hold: before the season, then
      after each day on which its competition played.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, team_id, valid_from]
    columns:
      - name: attack
        description: '{{ doc("attack") }}'
        data_tests:
          - between:
              arguments:
                low: -3
                high: 3
      - name: defence
        description: '{{ doc("defence") }}'
        data_tests:
          - between:
              arguments:
                low: -3
                high: 3

  - name: int_season__result_odds
    description: >
      One row per match and source of expected goals, with the chance of each result that they
      imply.
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_season__expected_goals')

  - name: int_season__standings
    description: One row per team after a round, ranked by its league's tie-breakers.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, round, position]

  - name: int_season__simulations
    description: >
      One row per outlook date, team and condition: how often it finished in each position,
      overall and given a win or a loss in each match that the outlook is the last before.
    config:
      meta:
        simulations: "{{ var('simulations') | as_number }}"
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, as_of, team_id, match_id, given]
    columns:
      - name: given
        data_tests:
          - accepted_values:
              arguments:
                values: [nothing, win, loss]

  - name: int_season__group_stakes
    description: >
      One row per team and match of a whole group: how much it matters for going through.
    config:
      meta:
        simulations: "{{ var('simulations') | as_number }}"
        seed: "{{ var('seed') | as_number }}"
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id]
