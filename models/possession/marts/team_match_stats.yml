models:
  - name: team_match_stats
    description: >
      One row per team in a match, with what it did and what was done against it.
    config:
      meta:
        order_by: match_id, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id]
      - holds:
          name: team_match_stats_phases_add_up
          arguments:
            expression: abs(npxg - settled_play_xg - transition_xg - set_piece_xg) < 1e-6
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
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
      - name: possession_share
        description: '{{ doc("possession_share") }}'
      - name: field_tilt
        description: '{{ doc("field_tilt") }}'
      - name: ppda_passes
        description: The opponents' completed passes from their own 60% of the pitch.
      - name: ppda_passes_against
        description: The opponents' ppda_passes.
      - name: ppda
        description: '{{ doc("ppda") }}'
      - name: ppda_against
        description: '{{ doc("ppda_against") }}'
      - name: goals
        description: Goals, with opponents' own goals.
      - name: goals_against
        description: The opponents' goals.
      - name: shots
        description: Shots, with penalties.
      - name: shots_against
        description: The opponents' shots.
      - name: xg
        description: Expected goals.
      - name: xg_against
        description: The opponents' xg.
      - name: npxg
        description: Expected goals without penalties.
      - name: npxg_against
        description: The opponents' npxg.
      - name: passes
        description: Passes tried, with crosses and restarts.
      - name: passes_against
        description: The opponents' passes.
      - name: passes_completed
        description: Passes completed.
      - name: passes_completed_against
        description: The opponents' passes_completed.
      - name: directness
        description: Metres forward over metres travelled, for passes in open play.
      - name: directness_against
        description: The opponents' directness.
      - name: crosses
        description: Crosses in open play.
      - name: crosses_against
        description: The opponents' crosses.
      - name: corners
        description: Corners.
      - name: corners_against
        description: The opponents' corners.
      - name: deep_completions
        description: >
          Completed open-play passes, other than crosses, that end within 20 yards of the goal.
      - name: deep_completions_against
        description: The opponents' deep_completions.
      - name: high_regains
        description: Possessions won in open play within 40 m of the opponent's goal line.
      - name: high_regains_against
        description: The opponents' high_regains.
      - name: settled_play_xg
        description: Expected goals outside transitions and set pieces.
      - name: settled_play_xg_against
        description: The opponents' settled_play_xg.
      - name: transition_xg
        description: Non-penalty expected goals in the phase transition.
      - name: transition_xg_against
        description: The opponents' transition_xg.
      - name: set_piece_xg
        description: Non-penalty expected goals in the phase set_piece.
      - name: set_piece_xg_against
        description: The opponents' set_piece_xg.
      - name: vaep_value
        description: The value of all actions.
      - name: vaep_value_against
        description: The opponents' vaep_value.
      - name: build_up_vaep
        description: The value of actions in possession in the phase build_up.
      - name: build_up_vaep_against
        description: The opponents' build_up_vaep.
      - name: progression_vaep
        description: The value of actions in possession in the phase progression.
      - name: progression_vaep_against
        description: The opponents' progression_vaep.
      - name: final_third_vaep
        description: The value of actions in possession in the phase final_third.
      - name: final_third_vaep_against
        description: The opponents' final_third_vaep.
      - name: transition_vaep
        description: The value of actions in possession in the phase transition.
      - name: transition_vaep_against
        description: The opponents' transition_vaep.
      - name: set_piece_vaep
        description: The value of actions in possession in the phase set_piece.
      - name: set_piece_vaep_against
        description: The opponents' set_piece_vaep.
      - name: left_vaep
        description: >
          The value of actions in possession that start in the left third of the width, as the side
          that makes them sees it.
      - name: left_vaep_against
        description: The opponents' left_vaep.
      - name: centre_vaep
        description: >
          The value of actions in possession that start in the centre third of the width, as the
          side that makes them sees it.
      - name: centre_vaep_against
        description: The opponents' centre_vaep.
      - name: right_vaep
        description: >
          The value of actions in possession that start in the right third of the width, as the side
          that makes them sees it.
      - name: right_vaep_against
        description: The opponents' right_vaep.
      - name: ppda_actions
        description: The team's tackles, interceptions and fouls in that 60%.
      - name: ppda_actions_against
        description: The opponents' ppda_actions.
