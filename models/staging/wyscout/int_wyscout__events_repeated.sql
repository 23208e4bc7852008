{{ repeated_events(ref('stg_wyscout__events')) }}
