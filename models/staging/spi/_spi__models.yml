models:
  - name: stg_spi__matches
    description: One row per match that SPI forecasts.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_date, home_name, away_name]
    columns:
      - name: home_spi
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
      - name: away_spi
        data_tests:
          - between:
              arguments:
                low: 0
                high: 100
