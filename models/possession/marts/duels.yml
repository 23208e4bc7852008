models:
  - name: duels
    description: >
      One row per contest for the ball between two players. Providers differ much in what they
      count, so compare duels within one.
    config:
      meta:
        order_by: match_id, duel_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, duel_id]
      - holds:
          name: duels_are_of_a_known_kind
          arguments:
            expression: >
              kind in ('aerial', 'ground', 'loose')
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: duel_id
        description: The duel's number within its match, from 1.
      - name: period_id
        description: '{{ doc("period_id") }}'
      - name: time_seconds
        description: '{{ doc("time_seconds") }}'
      - name: kind
        description: aerial, ground, or loose for a ball that neither had.
      - name: home_player_id
        description: The home side's player, if known.
      - name: away_player_id
        description: The away side's player, if known.
      - name: winner_team_id
        description: The side that won it. Null if it was drawn.
      - name: winner_id
        description: The player who won it.
      - name: winner_name
        description: His name.
      - name: loser_id
        description: The player who lost it.
      - name: loser_name
        description: His name.
      - name: x
        description: Metres from the winner's goal line, or the home side's if it was drawn.
      - name: y
        description: Metres from that side's right touchline.
