models:
  - name: cards
    description: One row per card, including those shown to players off the pitch.
    config:
      meta:
        order_by: match_id, card_number
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, card_number]
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('matches')
                field: match_id
      - name: card_number
        description: The card's place in its match, from 1.
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: time_seconds
        description: '{{ doc("time_seconds") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team_id
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: card
        description: yellow, second_yellow or red.
        data_tests:
          - accepted_values:
              arguments:
                values: [yellow, second_yellow, red]
      - name: reduces_team
        description: Whether the team played on with one fewer.
