{{ config(meta={'partition_by': 'match_id'}) }}

{{ repeated_events(
    ref('stg_statsbomb__events'), labels=['event_index', 'team_name', 'player_name']
) }}
