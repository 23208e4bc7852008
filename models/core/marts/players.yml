models:
  - name: players
    description: One row per player who appeared or was shown a card.
    config:
      meta:
        order_by: player_id
    columns:
      - name: player_id
        description: '{{ doc("player_id") }}'
        data_tests:
          - unique
          - not_null
      - name: player_name
        description: '{{ doc("player_name") }}'
        data_tests:
          - not_null
      - name: full_name
        description: '{{ doc("full_name") }}'
      - name: search_name
        description: '{{ doc("search_name") }}'
      - name: search_full_name
        description: full_name in lower case and without accents.
      - name: position
        description: '{{ doc("position") }}'
      - name: birth_date
        description: '{{ doc("birth_date") }}'
      - name: foot
        description: '{{ doc("foot") }}'
      - name: height_cm
        description: '{{ doc("height_cm") }}'
      - name: nationality
        description: '{{ doc("nationality") }}'
