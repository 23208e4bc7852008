{{ repeated_events(ref('stg_spadl__events')) }}
