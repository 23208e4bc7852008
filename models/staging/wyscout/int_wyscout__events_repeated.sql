{{ config(meta={'partition_by': 'match_id'}) }}

{{ repeated_events(ref('stg_wyscout__events')) }}
