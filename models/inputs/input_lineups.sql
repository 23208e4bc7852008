{{ config(meta={'partition_by': 'match_id'}) }}

{{ from_providers('lineups') }}
