{{ union_providers('stg_*__players') }}
