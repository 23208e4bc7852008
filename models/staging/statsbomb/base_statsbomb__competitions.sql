{{ config(meta={'partition_by': 'file'}) }}

select distinct
    file,
    {{ provider_key('statsbomb', 'competition_id') }} as competition_id,
    competition_international as is_international
from {{ read_json_files('statsbomb', 'competitions', {
    'competition_id': 'varchar', 'competition_international': 'boolean',
}) }}
