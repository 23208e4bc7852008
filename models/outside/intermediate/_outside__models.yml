models:
  - name: int_outside__spi_lookalikes
    description: >
      One row per team, match and SPI row that has the match's date and score. Most are
      coincidences.
    columns:
      - name: outside_name
        data_tests:
          - not_null

  - name: int_outside__spi_clubs
    description: One row per team in a competition's season that was tied to an SPI club.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, team_id]
      - unique_key:
          arguments:
            columns: [competition_id, season_id, spi_name]

  - name: int_outside__spi_matches
    description: One row per match or fixture that has an SPI row.
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
          - relationships:
              arguments:
                to: ref('input_matches')
                field: match_id

  - name: int_outside__spi_issues
    description: One row per override, match or score on which SPI and the provider do not line up.
    config:
      materialized: tracked_view
    columns:
      - name: message
        data_tests:
          - not_null

  - name: int_outside__earlier_results
    description: >
      One row per result from before a competition's first season here, to warm up the team
      ratings.
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, match_date, home_team_id, away_team_id]

  - name: int_outside__elo_ratings
    description: >
      One row per team and day from which a rating in the user's sheet holds.
    data_tests:
      - unique_key:
          arguments:
            columns: [team_id, valid_from]
