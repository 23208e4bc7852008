{{ union_providers('int_*__lineups') }}
