with

source as (

    select * from {{ ref('base_spadl_files__matches') }}

),

renamed as (

    select
        file,
        {{ spadl_key('game_id') }} as match_id,
        {{ spadl_key('competition_id') }} as competition_id,
        {{ spadl_key('season_id') }} as season_id,
        {{ spadl_key('home_team_id') }} as home_team_id,
        {{ spadl_key('away_team_id') }} as away_team_id,
        coalesce(competition_name, nullif(regexp_extract(source.competition_id, '.*\pL.*'), ''))
            as competition_name,
        country_name,
        coalesce(season_name, regexp_extract(source.season_id, '^\d{4}[-/_](\d\d){1,2}$'))
            as season_name,
        coalesce(stage, competition_stage) as stage,
        {{ match_status('source.status') }} as status,
        home_team_name,
        away_team_name,
        game_day as round,
        game_date as kickoff_at,
        home_score as official_home_goals,
        away_score as official_away_goals

    from source

)

{{ one_record_per_match('renamed') }}
