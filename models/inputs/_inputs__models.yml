models:
  - name: input_competitions
    description: One row per competition that a provider describes. A match may name others.
    data_tests:
      - filled:
          name: input_competitions_has_required_columns
          arguments:
            columns: [competition_id]
    columns:
      - name: competition_id
        data_type: varchar
        description: '{{ doc("competition_id") }}'
        data_tests:
          - unique
      - name: competition_name
        data_type: varchar
        description: '{{ doc("competition_name") }}'
      - name: country_name
        data_type: varchar
        description: Where it is played, if the provider says.
      - name: is_league
        data_type: boolean
        description: '{{ doc("is_league") }}'
      - name: is_between_nations
        data_type: boolean
        description: Whether national teams play in it.

  - name: input_teams
    description: One row per team that a provider describes. A match may name others.
    data_tests:
      - filled:
          name: input_teams_has_required_columns
          arguments:
            columns: [team_id]
    columns:
      - name: team_id
        data_type: varchar
        description: '{{ doc("team_id") }}'
        data_tests:
          - unique
      - name: team_name
        data_type: varchar
        description: '{{ doc("team_name") }}'

  - name: input_players
    description: One row per player that a provider describes. Lineups and events may name others.
    data_tests:
      - filled:
          name: input_players_has_required_columns
          arguments:
            columns: [player_id]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: full_name
        data_type: varchar
        description: '{{ doc("full_name") }}'
      - name: position
        data_type: varchar
        description: '{{ doc("position") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [Goalkeeper, Defender, Midfielder, Forward]
      - name: birth_date
        data_type: date
        description: '{{ doc("birth_date") }}'
      - name: foot
        data_type: varchar
        description: '{{ doc("foot") }}'
      - name: height_cm
        data_type: integer
        description: '{{ doc("height_cm") }}'
      - name: nationality
        data_type: varchar
        description: '{{ doc("nationality") }}'

  - name: input_matches
    description: One row per match that is listed, played or not, or that has events.
    data_tests:
      - filled:
          name: input_matches_has_required_columns
          arguments:
            columns: [match_id, file, competition_id, season_id, is_league, is_neutral, is_knockout,
            provider, provider_number, is_unlisted, has_two_teams]
    columns:
      - name: match_id
        data_type: varchar
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: file
        data_type: varchar
        description: '{{ doc("file") }}'
      - name: competition_id
        data_type: varchar
        description: '{{ doc("competition_id") }}'
      - name: season_id
        data_type: varchar
        description: '{{ doc("season_id") }}'
      - name: season_name
        data_type: varchar
        description: The provider's name for the season, if it gives one.
      - name: stage
        data_type: varchar
        description: '{{ doc("stage") }}'
      - name: status
        data_type: varchar
        description: played, awarded, unfinished or scheduled. Only the first two have a score.
      - name: home_shootout_goals
        data_type: integer
        description: The home team's goals in a shoot-out, if the record gives them.
      - name: away_shootout_goals
        data_type: integer
        description: The away team's goals in a shoot-out, if the record gives them.
      - name: round
        data_type: integer
        description: '{{ doc("round") }}'
      - name: kickoff_at
        data_type: timestamp
        description: '{{ doc("kickoff_at") }}'
      - name: home_team_id
        data_type: varchar
        description: '{{ doc("home_team_id") }}'
      - name: away_team_id
        data_type: varchar
        description: '{{ doc("away_team_id") }}'
      - name: official_home_goals
        data_type: integer
        description: '{{ doc("official_home_goals") }}'
      - name: official_away_goals
        data_type: integer
        description: '{{ doc("official_away_goals") }}'
      - name: is_league
        data_type: boolean
        description: '{{ doc("is_league") }}'
      - name: is_neutral
        data_type: boolean
        description: '{{ doc("is_neutral") }}'
      - name: is_knockout
        data_type: boolean
        description: '{{ doc("is_knockout") }}'
      - name: provider
        data_type: varchar
        description: '{{ doc("provider") }}'
      - name: provider_number
        data_type: smallint
        description: A stable number for the provider, for use as a feature.
      - name: is_unlisted
        data_type: boolean
        description: Whether the match is known only from its events.
      - name: has_two_teams
        data_type: boolean
        description: Whether both teams are named. A match without is left out.

  - name: input_lineups
    description: One row per start, entrance or exit of a player.
    data_tests:
      - filled:
          name: input_lineups_has_required_columns
          arguments:
            columns: [match_id, change, period_id, time_seconds]
    columns:
      - name: match_id
        data_type: varchar
        description: '{{ doc("match_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('input_matches')
                field: match_id
      - name: team_id
        data_type: varchar
        description: '{{ doc("team_id") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: change
        data_type: varchar
        description: Whether the player starts, comes on or goes off.
        data_tests:
          - accepted_values:
              arguments:
                values: [start, "on", "off"]
      - name: period_id
        data_type: integer
        description: '{{ doc("period_id") }}'
      - name: time_seconds
        data_type: double
        description: '{{ doc("time_seconds") }}'
        data_tests:
          - between:
              arguments:
                low: 0
      - name: role
        data_type: varchar
        description: The role that he starts in, if the provider says.

  - name: input_events
    description: >
      One row per provider event, in SPADL's terms. Events that are no action stay, as
      `non_action`, for their cards and their clock. A point that the provider does not know is
      null.
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, file, file_position]
      - filled:
          name: input_events_has_required_columns
          arguments:
            columns: [match_id, file, file_position, provider_type, is_merged, is_known_type,
            type_name, bodypart_name, is_goal, starts_with_interception,
            pass_kind, is_lofted, is_through_ball, is_counter_attack, is_blocked,
            is_on_target]
    columns:
      - name: match_id
        data_type: varchar
        description: '{{ doc("match_id") }}'
      - name: file
        data_type: varchar
        description: '{{ doc("file") }}'
      - name: file_position
        data_type: integer
        description: The event's place in its file, which orders events that tie on time.
      - name: event_id
        data_type: varchar
        description: The provider's id for the event.
      - name: period_id
        data_type: tinyint
        description: 1 and 2 for the halves, 3 and 4 for extra time, 5 for a shoot-out.
      - name: time_seconds
        data_type: double
        description: '{{ doc("time_seconds") }}'
      - name: team_id
        data_type: varchar
        description: '{{ doc("team_id") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: provider_type
        data_type: varchar
        description: The provider's name for the event's type.
      - name: is_merged
        data_type: boolean
        description: Whether an event that is no action is reflected in another, or in the lineups.
      - name: is_known_type
        data_type: boolean
        description: Whether the provider's code is one that staging knows.
      - name: type_name
        data_type: varchar
        description: '{{ doc("type_name") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('action_types')
                field: type_name
      - name: result_name
        data_type: varchar
        description: The action's result, or null to have it decided by who next has the ball.
        data_tests:
          - relationships:
              arguments:
                to: ref('action_results')
                field: result_name
      - name: bodypart_name
        data_type: varchar
        description: '{{ doc("bodypart_name") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('bodyparts')
                field: bodypart_name
      - name: start_x
        data_type: float
        description: '{{ doc("start_x") }}'
      - name: start_y
        data_type: float
        description: '{{ doc("start_y") }}'
      - name: end_x
        data_type: float
        description: '{{ doc("end_x") }}'
      - name: end_y
        data_type: float
        description: '{{ doc("end_y") }}'
      - name: card
        data_type: varchar
        description: yellow, second_yellow or red, if the event drew a card.
      - name: is_goal
        data_type: boolean
        description: Whether the event scores for its own team. An own goal is a result instead.
      - name: starts_with_interception
        data_type: boolean
        description: Whether the same touch also cut out an opponent's ball.
      - name: pass_kind
        data_type: varchar
        description: How a pass was played, or `none`.
        data_tests:
          - relationships:
              arguments:
                to: ref('pass_kinds')
                field: pass_kind
      - name: is_lofted
        data_type: boolean
        description: Whether a cross or set piece was played high.
      - name: is_through_ball
        data_type: boolean
        description: Whether the pass was played behind the defence.
      - name: is_counter_attack
        data_type: boolean
        description: Whether the provider marks the event as part of a counter-attack.
      - name: is_blocked
        data_type: boolean
        description: Whether the ball was blocked as it was struck.
      - name: is_on_target
        data_type: boolean
        description: Whether a shot was on target.
      - name: is_implied
        data_type: boolean
        description: True for a row that was split off another event, such as the save of a shot.
      - name: contact
        data_type: varchar
        description: How an event that is no action met the ball, if it did.
        data_tests:
          - accepted_values:
              arguments:
                values: [recovery, block, pressure, receipt, touch, fouled]
      - name: duel_kind
        data_type: varchar
        description: aerial, ground or loose, if the event is one side of a duel.
      - name: is_duel_won
        data_type: boolean
        description: Whether he won that duel. Null if neither did.
      - name: opponent_id
        data_type: varchar
        description: The player that he fouled or met in the duel, if this event names him.
      - name: receiver_id
        data_type: varchar
        description: Whom a pass was for, if the provider says.
      - name: is_under_pressure
        data_type: boolean
        description: Whether an opponent pressed him. Null if the provider does not say.
      - name: shot_outcome
        data_type: varchar
        description: '{{ doc("shot_outcome") }}'
      - name: strike
        data_type: varchar
        description: lob, volley or first_time, if the provider says so of a shot.
      - name: end_z
        data_type: float
        description: The height in metres at which a shot ended.
      - name: provider_xg
        data_type: float
        description: The provider's own expected goals for a shot.
      - name: freeze_frame
        data_type: struct(x float, y float, is_teammate boolean, is_keeper boolean)[]
        description: Where the other players stood at a shot.

  - name: input_issues
    description: One row per repair or oddity met on the way into the input layer.
    data_tests:
      - filled:
          name: input_issues_has_required_columns
          arguments:
            columns: [file, severity, kind, message]
    columns:
      - name: file
        data_type: varchar
        description: '{{ doc("file") }}'
      - name: match_id
        data_type: varchar
        description: '{{ doc("match_id") }}'
      - name: severity
        data_type: varchar
        data_tests:
          - accepted_values:
              arguments:
                values: [error, warning, info]
      - name: kind
        data_type: varchar
      - name: message
        data_type: varchar
