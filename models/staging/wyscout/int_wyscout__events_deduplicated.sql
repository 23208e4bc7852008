{{ without_repeats(ref('stg_wyscout__events'), ref('int_wyscout__events_repeated')) }}
