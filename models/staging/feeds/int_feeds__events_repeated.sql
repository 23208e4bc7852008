{{ config(meta={'partition_by': 'match_id'}) }}

{{ repeated_events(ref('int_feeds__events_classified')) }}
