{{ repeated_events(ref('stg_statsbomb__events')) }}
