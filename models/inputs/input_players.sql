{{ from_providers('players') }}
