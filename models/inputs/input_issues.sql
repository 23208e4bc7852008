{{ union_providers('int_*__issues') }}
