models:
  - name: gam_inputs
    description: >
      One row per action: the values of the GAM's features, by their rank in gam_features. Query
      action_explanations instead.
    config:
      materialized: tracked_view
      meta:
        order_by: match_id, action_id
    data_tests:
      - same_row_count:
          arguments:
            other: ref('int_spadl__actions')
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
      - name: action_id
        description: '{{ doc("action_id") }}'
      - name: fold
        description: '{{ doc("fold") }}'
      - name: scores_1
        description: The value of feature 1 of the fold's `scores` model.
      - name: scores_2
        description: The value of feature 2 of the fold's `scores` model.
      - name: scores_3
        description: The value of feature 3 of the fold's `scores` model.
      - name: scores_4
        description: The value of feature 4 of the fold's `scores` model.
      - name: scores_5
        description: The value of feature 5 of the fold's `scores` model.
      - name: scores_6
        description: The value of feature 6 of the fold's `scores` model.
      - name: scores_7
        description: The value of feature 7 of the fold's `scores` model.
      - name: scores_8
        description: The value of feature 8 of the fold's `scores` model.
      - name: scores_9
        description: The value of feature 9 of the fold's `scores` model.
      - name: scores_10
        description: The value of feature 10 of the fold's `scores` model.
      - name: concedes_1
        description: The value of feature 1 of the fold's `concedes` model.
      - name: concedes_2
        description: The value of feature 2 of the fold's `concedes` model.
      - name: concedes_3
        description: The value of feature 3 of the fold's `concedes` model.
      - name: concedes_4
        description: The value of feature 4 of the fold's `concedes` model.
      - name: concedes_5
        description: The value of feature 5 of the fold's `concedes` model.
      - name: concedes_6
        description: The value of feature 6 of the fold's `concedes` model.
      - name: concedes_7
        description: The value of feature 7 of the fold's `concedes` model.
      - name: concedes_8
        description: The value of feature 8 of the fold's `concedes` model.
      - name: concedes_9
        description: The value of feature 9 of the fold's `concedes` model.
      - name: concedes_10
        description: The value of feature 10 of the fold's `concedes` model.
