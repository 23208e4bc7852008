models:
  - name: player_match_stats
    description: >
      One row per player who was on the pitch in a match, with his line of statistics.
    config:
      meta:
        order_by: match_id, player_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, player_id]
      - holds:
          name: player_match_stats_parts_add_up
          arguments:
            expression: >
              abs(vaep_value - passing_value - carrying_value - shooting_value - set_piece_value -
              defending_value - keeping_value) < 1e-6 and assists <= key_passes and xg_buildup <=
              xg_chain
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: player_id
        description: '{{ doc("player_id") }}'
      - name: player_name
        description: '{{ doc("player_name") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: opponent_id
        description: '{{ doc("opponent_id") }}'
      - name: opponent_name
        description: '{{ doc("opponent_name") }}'
      - name: is_home
        description: '{{ doc("is_home") }}'
      - name: kickoff_at
        description: '{{ doc("kickoff_at") }}'
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: is_primary
        description: '{{ doc("is_primary") }}'
      - name: role
        description: '{{ doc("role") }}'
      - name: is_starter
        description: Whether he started.
      - name: minutes
        description: '{{ doc("minutes") }}'
      - name: actions
        description: '{{ doc("actions") }}'
      - name: vaep_value
        description: The total value of his actions.
      - name: offensive_value
        description: The part that changed his side's chance of scoring.
      - name: defensive_value
        description: The part that changed its chance of conceding.
      - name: passing_value
        description: The value of his passes and crosses in open play.
      - name: carrying_value
        description: The value of his carries, take-ons and bad touches.
      - name: shooting_value
        description: The value of his shots.
      - name: set_piece_value
        description: The value of the restarts that he passed.
      - name: defending_value
        description: The value of his tackles, interceptions, clearances and fouls.
      - name: keeping_value
        description: The value of his saves, claims, punches and pick-ups.
      - name: goals
        description: Goals, without own goals.
      - name: shots
        description: Shots, with penalties.
      - name: npxg
        description: Expected goals without penalties.
      - name: assists
        description: Key passes whose shot scored.
      - name: key_passes
        description: >
          Completed passes after which the receiver shot, with nothing but his own run between.
      - name: xa
        description: The expected goals of those shots.
      - name: xg_chain
        description: >
          Non-penalty expected goals of the moves that he was in. A move ends with a failed action
          or an opponent's, and its shots count as the chance that one of them scores.
      - name: xg_buildup
        description: xg_chain from moves in which he neither shot nor made a key pass.
      - name: passes
        description: Passes tried, with crosses and restarts.
      - name: passes_completed
        description: Those that reached a team-mate.
      - name: expected_passes_completed
        description: How many an average player would have completed.
      - name: passes_received
        description: Completed passes to him.
      - name: progressive_passes
        description: >
          Completed open-play passes from beyond his own 40% of the pitch that gain 10 yards or
          enter the box.
      - name: progressive_carries
        description: Carries that gain 10 yards or enter the box, and end in the opponents' half.
      - name: tackles
        description: Tackles.
      - name: interceptions
        description: Interceptions.
      - name: recoveries
        description: Possessions that he began by winning the ball in open play.
      - name: fouls
        description: Fouls committed.
      - name: fouls_won
        description: Fouls on him.
      - name: duels
        description: Duels of any kind. Null if the provider records none.
      - name: duels_won
        description: Those that he won.
      - name: aerials_won
        description: Aerial duels won. Null if the provider records none.
      - name: aerials_lost
        description: Aerial duels lost.
      - name: pressures
        description: Times that he pressed the ball. Null if the provider records none.
      - name: blocks
        description: Blocks that are no interception. Null if the provider records none.
