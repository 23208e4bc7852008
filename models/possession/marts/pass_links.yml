models:
  - name: pass_links
    description: >
      One row per passer and receiver in a match: the lines of a pass network.
    config:
      meta:
        order_by: match_id, team_id, passer_id, receiver_id
    data_tests:
      - unique_key:
          arguments:
            columns: [match_id, team_id, passer_id, receiver_id]
      - holds:
          name: pass_links_have_passes
          arguments:
            expression: >
              passes > 0
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: team_id
        description: '{{ doc("team_id") }}'
      - name: team_name
        description: '{{ doc("team_name") }}'
      - name: passer_id
        description: The player who passed.
      - name: passer_name
        description: His name.
      - name: receiver_id
        description: The player who received.
      - name: receiver_name
        description: His name.
      - name: passes
        description: Completed passes from one to the other, with restarts.
      - name: vaep_value
        description: Their total value.
      - name: passer_x
        description: The mean x at which the passer gave and took passes in open play, with anyone.
      - name: passer_y
        description: Likewise, y.
      - name: receiver_x
        description: The same for the receiver.
      - name: receiver_y
        description: Likewise, y.
