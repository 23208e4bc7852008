{{ config(meta={'partition_by': 'file'}) }}

select
    file,
    coalesce(
        events, error(file || ' is not a Wyscout match file: it has no list of events')
    ) as events,
    files.match as match_block,
    teams,
    players
from {{ read_json_files('wyscout', 'match_file', {
    'events': 'json[]',
    'match': 'json',
    'teams': 'json',
    'players': 'json',
}, format='unstructured') }} as files
