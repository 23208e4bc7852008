{{ union_providers('stg_*__competitions') }}
