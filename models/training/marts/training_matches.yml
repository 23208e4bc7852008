models:
  - name: training_matches
    description: One row per match that the models trained on.
    config:
      tags: stored
    columns:
      - name: match_id
        description: '{{ doc("match_id") }}'
        data_tests:
          - unique
      - name: fold
        description: Every fold's models but this one's trained on the match.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: digest
        description: Its features_digest in match_digests, as the models knew it.
      - name: actions_digest
        description: Its actions_digest then.
      - name: is_starter
        description: Whether only the starter models trained on it.
