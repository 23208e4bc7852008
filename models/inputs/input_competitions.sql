{{ from_providers('competitions') }}
