{{ union_providers('stg_*__teams') }}
