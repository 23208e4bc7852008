models:
  - name: team_styles
    description: >
      One row per team, competition and season, with team_match_stats' measures as means a match,
      and their ranks.
    config:
      meta:
        order_by: competition_id, season_id, team_id
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id, team_id]
      - holds:
          name: team_styles_rank_within_the_league
          arguments:
            expression: >
              coalesce(npxg_rank <= ranked_teams, ranked_teams is null)
    columns:
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: competition_id
        description: '{{ doc("competition_id") }}'
      - name: competition_name
        description: '{{ doc("competition_name") }}'
      - name: season_id
        description: '{{ doc("season_id") }}'
      - name: season_name
        description: '{{ doc("season_name") }}'
      - name: matches
        description: '{{ doc("matches") }}'
      - name: possession_share
        description: '{{ doc("possession_share") }}'
      - name: field_tilt
        description: '{{ doc("field_tilt") }}'
      - name: ppda
        description: '{{ doc("ppda") }}'
      - name: ppda_against
        description: '{{ doc("ppda_against") }}'
      - name: goals
        description: Goals, with opponents' own goals, a match.
      - name: goals_against
        description: The opponents' goals.
      - name: shots
        description: Shots, with penalties, a match.
      - name: shots_against
        description: The opponents' shots.
      - name: xg
        description: Expected goals, a match.
      - name: xg_against
        description: The opponents' xg.
      - name: npxg
        description: Expected goals without penalties, a match.
      - name: npxg_against
        description: The opponents' npxg.
      - name: passes
        description: Passes tried, with crosses and restarts, a match.
      - name: passes_against
        description: The opponents' passes.
      - name: passes_completed
        description: Passes completed, a match.
      - name: passes_completed_against
        description: The opponents' passes_completed.
      - name: directness
        description: Metres forward over metres travelled, for passes in open play, a match.
      - name: directness_against
        description: The opponents' directness.
      - name: crosses
        description: Crosses in open play, a match.
      - name: crosses_against
        description: The opponents' crosses.
      - name: corners
        description: Corners, a match.
      - name: corners_against
        description: The opponents' corners.
      - name: deep_completions
        description: >
          Completed open-play passes, other than crosses, that end within 20 yards of the goal, a
          match.
      - name: deep_completions_against
        description: The opponents' deep_completions.
      - name: high_regains
        description: Possessions won in open play within 40 m of the opponent's goal line, a match.
      - name: high_regains_against
        description: The opponents' high_regains.
      - name: settled_play_xg
        description: Expected goals outside transitions and set pieces, a match.
      - name: settled_play_xg_against
        description: The opponents' settled_play_xg.
      - name: transition_xg
        description: Non-penalty expected goals in the phase transition, a match.
      - name: transition_xg_against
        description: The opponents' transition_xg.
      - name: set_piece_xg
        description: Non-penalty expected goals in the phase set_piece, a match.
      - name: set_piece_xg_against
        description: The opponents' set_piece_xg.
      - name: vaep_value
        description: The value of all actions, a match.
      - name: vaep_value_against
        description: The opponents' vaep_value.
      - name: build_up_vaep
        description: The value of actions in possession in the phase build_up, a match.
      - name: build_up_vaep_against
        description: The opponents' build_up_vaep.
      - name: progression_vaep
        description: The value of actions in possession in the phase progression, a match.
      - name: progression_vaep_against
        description: The opponents' progression_vaep.
      - name: final_third_vaep
        description: The value of actions in possession in the phase final_third, a match.
      - name: final_third_vaep_against
        description: The opponents' final_third_vaep.
      - name: transition_vaep
        description: The value of actions in possession in the phase transition, a match.
      - name: transition_vaep_against
        description: The opponents' transition_vaep.
      - name: set_piece_vaep
        description: The value of actions in possession in the phase set_piece, a match.
      - name: set_piece_vaep_against
        description: The opponents' set_piece_vaep.
      - name: left_vaep
        description: >
          The value of actions in possession that start in the left third of the width, as the side
          that makes them sees it, a match.
      - name: left_vaep_against
        description: The opponents' left_vaep.
      - name: centre_vaep
        description: >
          The value of actions in possession that start in the centre third of the width, as the
          side that makes them sees it, a match.
      - name: centre_vaep_against
        description: The opponents' centre_vaep.
      - name: right_vaep
        description: >
          The value of actions in possession that start in the right third of the width, as the side
          that makes them sees it, a match.
      - name: right_vaep_against
        description: The opponents' right_vaep.
      - name: ranked_teams
        description: >
          How many teams are ranked: those with a third as many matches as the most seen. Null, as
          are the ranks, for any other team or with fewer than four.
      - name: possession_share_rank
        description: '{{ doc("rank") }}'
      - name: field_tilt_rank
        description: '{{ doc("rank") }}'
      - name: ppda_against_rank
        description: '{{ doc("rank") }}'
      - name: goals_rank
        description: '{{ doc("rank") }}'
      - name: shots_rank
        description: '{{ doc("rank") }}'
      - name: xg_rank
        description: '{{ doc("rank") }}'
      - name: npxg_rank
        description: '{{ doc("rank") }}'
      - name: passes_rank
        description: '{{ doc("rank") }}'
      - name: passes_completed_rank
        description: '{{ doc("rank") }}'
      - name: directness_rank
        description: '{{ doc("rank") }}'
      - name: crosses_rank
        description: '{{ doc("rank") }}'
      - name: corners_rank
        description: '{{ doc("rank") }}'
      - name: deep_completions_rank
        description: '{{ doc("rank") }}'
      - name: high_regains_rank
        description: '{{ doc("rank") }}'
      - name: settled_play_xg_rank
        description: '{{ doc("rank") }}'
      - name: transition_xg_rank
        description: '{{ doc("rank") }}'
      - name: set_piece_xg_rank
        description: '{{ doc("rank") }}'
      - name: vaep_value_rank
        description: '{{ doc("rank") }}'
      - name: build_up_vaep_rank
        description: '{{ doc("rank") }}'
      - name: progression_vaep_rank
        description: '{{ doc("rank") }}'
      - name: final_third_vaep_rank
        description: '{{ doc("rank") }}'
      - name: transition_vaep_rank
        description: '{{ doc("rank") }}'
      - name: set_piece_vaep_rank
        description: '{{ doc("rank") }}'
      - name: left_vaep_rank
        description: '{{ doc("rank") }}'
      - name: centre_vaep_rank
        description: '{{ doc("rank") }}'
      - name: right_vaep_rank
        description: '{{ doc("rank") }}'
      - name: goals_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: shots_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: xg_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: npxg_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: passes_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: passes_completed_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: directness_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: crosses_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: corners_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: deep_completions_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: high_regains_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: settled_play_xg_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: transition_xg_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: set_piece_xg_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: vaep_value_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: build_up_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: progression_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: final_third_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: transition_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: set_piece_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: left_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: centre_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: right_vaep_against_rank
        description: '{{ doc("rank_from_lowest") }}'
      - name: ppda_rank
        description: '{{ doc("rank_from_lowest") }}'
