models:
  - name: int_possession__sides
    description: One row per team in a match, with its opponent and the match's labels.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: possession_sides_differ
          arguments:
            expression: team_id != opponent_id

  - name: int_possession__counted_actions
    description: One row per action, with its value and the marks that statistics count.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: only_completed_passes_are_received
          arguments:
            expression: receiver_id is null or is_completed

  - name: int_possession__pass_cells
    description: One row per pass, with the cell of like passes that it falls in.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: pass_cells_are_in_range
          arguments:
            expression: zone between 0 and 13 and direction between 0 and 4

  - name: int_possession__chains
    description: One row per player in an unbroken move that led to a shot.
    config:
      materialized: tracked_view
    data_tests:
      - holds:
          name: a_chain_has_a_probability
          arguments:
            expression: xg between 0 and 1
