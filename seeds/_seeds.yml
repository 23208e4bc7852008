seeds:
  - name: action_types
    description: >
      One row per SPADL action type. Ids run from defending to shooting, so that a tree can tell
      like types from unlike ones in one split.
    columns:
      - name: type_id
        data_tests:
          - unique
          - not_null
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - unique
          - not_null
      - name: restart_kind
        description: '{{ doc("restart_kind") }}'
      - name: family
        description: The part of the game that the type's value is listed under.
      - name: modelled_as
        description: >
          The type that the models see. Some providers record a keeper's catch as his pass and his
          punch as a clearance, so all are made to. The body part still tells them apart.
      - name: standard_id
        description: The id that socceraction gives the type.
        data_tests:
          - unique
      - name: can_end_carry
        description: Whether a player may have carried the ball up to such an action.
      - name: end_shows_intent
        description: Whether the end point is a fair sign of what the player was aiming for.

  - name: action_results
    description: One row per SPADL result, under its standard id.
    columns:
      - name: result_id
        data_tests:
          - unique
      - name: result_name
        description: '{{ doc("result_name") }}'
        data_tests:
          - unique

  - name: bodyparts
    description: One row per SPADL body part, under its standard id.
    columns:
      - name: bodypart_id
        data_tests:
          - unique
      - name: bodypart_name
        description: '{{ doc("bodypart_name") }}'
        data_tests:
          - unique

  - name: pass_kinds
    description: One row per kind of pass that a provider may tell apart.
    columns:
      - name: pass_kind_id
        data_tests:
          - unique
      - name: pass_kind
        data_tests:
          - unique

  - name: period_rules
    description: One row per period of play.
    columns:
      - name: period_id
        description: '{{ doc("period_id") }}'
        data_tests:
          - unique
      - name: decided_in_period_id
        description: The period at whose end the result that this one plays toward is read.

  - name: wyscout_event_types
    description: >
      One row per Wyscout sub-event code, with the action it usually is. Tags can change that.
    columns:
      - name: code
        data_tests:
          - unique
          - not_null
      - name: family
        description: How the event bears on possession. A `play` shows that its team has the ball.
        data_tests:
          - accepted_values:
              arguments:
                values: [duel, foul, play, marker, out, offside, touch, save]
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('action_types')
                field: type_name

  - name: wyscout_goal_zones
    description: >
      One row per Wyscout tag for where a shot crossed the goal line. Left is the shooter's.
    columns:
      - name: tag
        data_tests:
          - unique
      - name: end_y
        description: '{{ doc("end_y") }}'
        data_tests:
          - between:
              arguments:
                low: 0
                high: 68

  - name: big_leagues
    description: >
      One row per league of `league_rules` that is known under any provider, by its name and, where
      the provider gives one, its country.
    columns:
      - name: rules_id
        description: The competition_id of its row in league_rules.
        data_tests:
          - unique
      - name: name_pattern
        description: A regular expression for the whole name, in lower case and without accents.

  - name: league_rules
    description: >
      One row per league, or season of a league, whose rules differ from the `default` row. Edit
      it.
    config:
      column_types: {season_id: varchar, tie_breakers: varchar}
    data_tests:
      - unique_key:
          arguments:
            columns: [competition_id, season_id]
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - not_null
      - name: season_id
        description: Empty for every season of the competition.
      - name: champions_league_places
        data_tests:
          - between:
              arguments:
                low: 0
      - name: europa_league_places
        data_tests:
          - between:
              arguments:
                low: 0
      - name: relegation_places
        data_tests:
          - between:
              arguments:
                low: 0
      - name: relegation_playoff_places
        data_tests:
          - between:
              arguments:
                low: 0
      - name: tie_breakers
        description: >
          In order, parted by spaces: goal_difference, goals_for, wins, head_to_head_points,
          head_to_head_goal_difference.
      - name: is_double_round_robin
        description: Whether missing fixtures may be inferred, as each pair meets home and away.
        data_tests:
          - not_null

  - name: points_deductions
    description: One row per deduction of league points. Edit it.
    config:
      column_types:
        competition_id: varchar
        season_id: varchar
        team_id: varchar
        points: integer
        effective_on: date
    columns:
      - name: competition_id
        description: '{{ doc("competition_id") }}'
        data_tests:
          - not_null
      - name: season_id
        description: '{{ doc("season_id") }}'
        data_tests:
          - not_null
      - name: team_id
        description: '{{ doc("team_id") }}'
        data_tests:
          - not_null
      - name: points
        description: The number of points taken away.
        data_tests:
          - not_null
      - name: effective_on
        description: The day from which it counts, as YYYY-MM-DD. Empty for the whole season.

  - name: feature_list
    description: >
      One row per column of action_features, less its `_a0` suffix. Training stops at a column that
      is not listed.
    columns:
      - name: feature
        data_tests:
          - unique
          - not_null
      - name: known
        description: >
          `before` the action is carried out, only `after` it, or `intended`, which stands in for an
          end point in the decision models. All is known of earlier actions.
        data_tests:
          - accepted_values:
              arguments:
                values: [before, after, intended]
      - name: is_category
        description: Whether its numbers are codes, with no order.
      - name: describes_chance
        description: >
          Whether expected goals may use it. The score and clock say who is shooting more than how
          good the chance is.
      - name: meaning
        description: In words, for explanations.

  - name: wyscout_v3_types
    description: >
      One row per primary type of Wyscout's API v3 and detail that changes it, with version 2's
      code for it.
    data_tests:
      - unique_key:
          arguments:
            columns: [primary_type, precedence]
    columns:
      - name: code
        data_tests:
          - relationships:
              arguments:
                to: ref('wyscout_event_types')
                field: code

  - name: feed_event_types
    description: >
      One row per event code of Opta, Sportec and kloppy, with the action that it usually is.
    config:
      column_types:
        code: varchar
    data_tests:
      - unique_key:
          arguments:
            columns: [family, code]

  - name: statsbomb_event_types
    description: One row per StatsBomb event type, with the action that it usually is.
    columns:
      - name: provider_type
        data_tests:
          - unique
      - name: type_name
        description: '{{ doc("type_name") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('action_types')
                field: type_name
