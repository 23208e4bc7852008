{#- Every source of files. This is the one place where a provider is registered.

    folders   Its subfolders of the data folder.
    suffixes  A pattern for the endings of the files that it reads.
    unused    A pattern for files that it ships, but that are not read.
    kinds     Each kind of file, its fields and its usual path. A file is of the first kind of whose
              fields it has half, where `a+b` is one field. Failing that its path decides, so that a damaged one is an error.
    models    What fills each part of the input layer, or none where its files have nothing. -#}
{% macro providers() %}
    {{ return([
        {
            'folders': ['wyscout'],
            'suffixes': '(json|jsonl|ndjson)([.]gz)?',
            'unused': '[^/]*(coaches|referees|playerank|tags2name|eventid2name)[^/]*',
            'kinds': [
                ['events', 'matchPeriod eventSec', '[^/]*events[^/]*|[0-9]+[.][^/]*'],
                ['matches', 'teamsData dateutc', '[^/]*matches[^/]*'],
                ['players', 'shortName role', 'players(_[^/]*)?[.][^/]*'],
                ['teams', 'officialName', 'teams(_[^/]*)?[.][^/]*'],
                ['competitions', 'format', 'competitions(_[^/]*)?[.][^/]*'],
            ],
            'models': {
                'competitions': 'stg_wyscout__competitions',
                'teams': 'stg_wyscout__teams',
                'players': 'stg_wyscout__players',
                'matches': 'int_wyscout__matches',
                'lineups': 'int_wyscout__lineups',
                'events': 'int_wyscout__events',
                'events_repeated': 'int_wyscout__events_repeated',
                'issues': 'int_wyscout__issues',
            },
        },
        {
            'folders': ['statsbomb'],
            'suffixes': '(json|jsonl|ndjson)([.]gz)?|csv|xlsx|parquet',
            'unused': '(doc|img)/.*|.*[.](md|pdf)',
            'kinds': [
                ['events', 'index period timestamp', 'events/(.*/)?[0-9]+[.][^/]*'],
                ['matches', 'match_date home_team', 'matches/(.*/)?[0-9]+[.][^/]*'],
                ['lineups', 'lineup', 'lineups/(.*/)?[0-9]+[.][^/]*'],
                ['competitions', 'competition_id', 'competitions[.][^/]*'],
            ],
            'models': {
                'competitions': 'stg_statsbomb__competitions',
                'teams': 'stg_statsbomb__teams',
                'players': 'stg_statsbomb__players',
                'matches': 'int_statsbomb__matches',
                'lineups': 'int_statsbomb__lineups',
                'events': 'int_statsbomb__events',
                'events_repeated': 'int_statsbomb__events_repeated',
                'issues': 'int_statsbomb__issues',
            },
        },
        {
            'folders': ['opta', 'statsperform', 'whoscored', 'sportec'],
            'suffixes': 'xml|json',
            'kinds': [
                ['feed', 'matchInfo liveData', ''],
                ['feed', 'Game SoccerDocument', ''],
                ['feed', 'OptaFeed Games', ''],
                ['feed', 'MatchInformation Event', ''],
                ['feed', 'playerIdNameDictionary outcomeType', ''],
                ['feed', 'formationSlots isFirstEleven', ''],
            ],
            'models': {
                'competitions': 'stg_feeds__competitions',
                'teams': 'stg_feeds__teams',
                'players': 'stg_feeds__players',
                'matches': 'int_feeds__matches',
                'lineups': 'int_feeds__lineups',
                'events': 'int_feeds__events',
                'events_repeated': 'int_feeds__events_repeated',
                'issues': 'int_feeds__issues',
            },
        },
        {
            'folders': ['spadl'],
            'suffixes': 'csv|xlsx|parquet|json|jsonl|h5|hdf5',
            'unused': '(actiontypes|results|bodyparts|atomic_[^/]*)[.]parquet',
            'kinds': [
                ['events', 'period_id time_seconds start_x start_y end_x end_y', 'actions[.][^/]*'],
                ['matches', 'home_team_id away_team_id', '(matches|games)[.][^/]*'],
                ['lineups', 'game_id+team_id+player_id+is_starter', ''],
                ['players', 'player_id+player_name', ''],
                ['teams', 'team_id+team_name', ''],
                ['competitions', 'competition_id+competition_name', ''],
            ],
            'models': {
                'competitions': 'stg_spadl_files__competitions',
                'teams': 'stg_spadl_files__teams',
                'players': 'stg_spadl_files__players',
                'matches': 'int_spadl_files__matches',
                'lineups': 'int_spadl_files__lineups',
                'events': 'int_spadl_files__events',
                'events_repeated': 'int_spadl_files__events_repeated',
                'issues': 'int_spadl_files__issues',
            },
        },
    ]) }}
{% endmacro %}


{#- Files that need no models of their own, described in the same way. kloppy reads the first
    three, whose rows then join those of the other feeds. -#}
{% macro other_sources() %}
    {{ return([
        {
            'folders': ['impect'],
            'suffixes': 'json',
            'unused': '[^/]*(kpi|countries)[^/]*',
            'kinds': [
                ['kloppy_events', 'actionType+gameTime', ''],
                ['kloppy_lineups', 'squadHome', ''],
                ['players', 'commonname', ''],
                ['teams', 'name+countryId', ''],
            ],
        },
        {
            'folders': ['metrica'],
            'suffixes': 'json|xml',
            'kinds': [
                ['kloppy_events', 'subtypes', ''],
                ['kloppy_lineups', 'Metadata', ''],
            ],
        },
        {
            'folders': ['datafactory'],
            'suffixes': 'json',
            'kinds': [
                ['kloppy_events', 'matchId+homeTeamId', ''],
            ],
        },
        {
            'folders': ['spi'],
            'suffixes': 'csv|xlsx',
            'unused': '[^/]*rankings[^/]*',
            'kinds': [
                ['matches', 'team1 team2 spi1 spi2', 'spi_matches[.][^/]*'],
                ['club_overrides', 'spi_name', 'club_overrides[.][^/]*'],
            ],
        },
        {
            'folders': ['results'],
            'suffixes': 'csv|xlsx',
            'kinds': [
                ['club_overrides', 'results_name', 'club_overrides[.][^/]*'],
                ['ratings', 'elo', 'ratings[.][^/]*'],
                ['matches', 'date', '(results|fixtures)[.][^/]*'],
            ],
        },
        {
            'folders': ['rules'],
            'suffixes': 'csv|xlsx',
            'kinds': [
                ['points_deductions', 'team_id', 'points_deductions[.][^/]*'],
                ['league_rules', 'competition_id', 'league_rules[.][^/]*'],
            ],
        },
        {
            'folders': ['models'],
            'suffixes': 'duckdb',
            'kinds': [
                ['models', '', '.*'],
            ],
        },
    ]) }}
{% endmacro %}


{% macro from_providers(part) -%}
    {% for provider in providers() if part not in provider.models %}
        {% do exceptions.raise_compiler_error(
            'macros/providers.sql must name a model, or none, for the ' ~ part ~ ' of ' ~ provider.folders[0]
        ) %}
    {% endfor %}
    {% for provider in providers() if provider.models[part] -%}
        select * from {{ ref(provider.models[part]) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
{%- endmacro %}
