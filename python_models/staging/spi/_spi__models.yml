models:
  - name: base_spi__matches
    description: One row per line of FiveThirtyEight's SPI match files, typed.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]

  - name: base_spi__club_overrides
    description: One row per line of the user's file that ties a team to its SPI name.
    data_tests:
      - unique_key:
          arguments:
            columns: [file, line]
