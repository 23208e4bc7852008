{{ config(meta={'partition_by': 'match_id'}) }}

{{ repeated_events(
    ref('stg_spadl_files__events'), labels=['original_event_id', 'player_name', 'given_type']
) }}
