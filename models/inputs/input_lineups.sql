{{ union_providers('int_*__lineups', only=['wyscout', 'statsbomb', 'kloppy']) }}
