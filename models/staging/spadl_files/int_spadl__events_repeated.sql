{{ repeated_events(
    ref('stg_spadl__events'), labels=['original_event_id', 'player_name', 'given_type']
) }}
