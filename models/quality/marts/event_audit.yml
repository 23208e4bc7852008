models:
  - name: event_audit
    description: >
      One row per provider, event type, fate and resulting action type. Events supplied twice are
      counted once.
    config:
      meta:
        order_by: provider, provider_type, fate, type_name
    data_tests:
      - unique_key:
          arguments:
            columns: [provider, provider_type, fate, type_name]
    columns:
      - name: provider
        description: '{{ doc("provider") }}'
      - name: provider_type
        description: The provider's name for the event type.
        data_tests:
          - not_null
      - name: fate
        description: >
          converted to an action, merged into another event or the lineups, dropped as no action,
          unknown (see data_issues), unusable (likewise), or shoot_out.
        data_tests:
          - accepted_values:
              arguments:
                values: [converted, merged, dropped, unknown, unusable, shoot_out]
      - name: type_name
        description: The action type that converted events became.
      - name: events
        description: The number of events, which adds up to that in the files.
        data_tests:
          - between:
              arguments:
                low: 0
      - name: interceptions_split_off
        description: How many of them also gave an interception just before.
      - name: events_implied
        description: Further rows that were split off these events, such as the save of a shot.
