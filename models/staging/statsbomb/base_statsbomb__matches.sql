{{ config(meta={'partition_by': 'file'}) }}

with

source as (

    select * from {{ read_json_files('statsbomb', 'matches', {
        'match_id': 'varchar',
        'match_date': 'varchar',
        'kick_off': 'varchar',
        'match_week': 'varchar',
        'home_score': 'integer',
        'away_score': 'integer',
        'competition': 'json',
        'season': 'json',
        'competition_stage': 'json',
        'home_team': 'json',
        'away_team': 'json',
        'metadata': 'json',
    }) }}

),

typed as (

    select
        file,
        coalesce(
            {{ provider_key('statsbomb', 'match_id') }},
            error(file || ' is not a StatsBomb matches file: a record has no match_id')
        ) as match_id,
        {{ provider_key('statsbomb', "competition ->> 'competition_id'") }} as competition_id,
        {{ provider_key('statsbomb', "season ->> 'season_id'") }} as season_id,
        season ->> 'season_name' as season_name,
        'played' as status,
        competition ->> 'competition_name' as competition_name,
        competition ->> 'country_name' as country_name,
        coalesce(competition_stage ->> 'name', 'Regular Season') as stage,
        nullif(try_cast(match_week as integer), 0) as match_week,
        -- The clock is Central European, wherever the match is played.
        coalesce(
            timezone('UTC', timezone(
                'Europe/Paris', try_cast(match_date as date) + try_cast(kick_off as time)
            )),
            try_cast(match_date as date)
        ) as kickoff_at,
        {{ provider_key('statsbomb', "home_team ->> 'home_team_id'") }}
            as home_team_id,
        home_team ->> 'home_team_name' as home_team_name,
        home_score as official_home_goals,
        {{ provider_key('statsbomb', "away_team ->> 'away_team_id'") }}
            as away_team_id,
        away_team ->> 'away_team_name' as away_team_name,
        away_score as official_away_goals,
        -- Coordinates number the cells of a grid, whose side is a yard or a tenth of one.
        if((metadata ->> 'xy_fidelity_version') = '2', 0.1, 1)::double as cell_yards,
        if((metadata ->> 'shot_fidelity_version') = '2', 0.1, cell_yards) as shot_cell_yards

    from source

)

select * from typed
