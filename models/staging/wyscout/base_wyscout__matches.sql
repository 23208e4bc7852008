{{ config(meta={'partition_by': 'file'}) }}

{% set fields = {
    'wyId': 'varchar',
    'matchId': 'varchar',
    'label': 'varchar',
    'competitionId': 'varchar',
    'seasonId': 'varchar',
    'gameweek': 'varchar',
    'groupName': 'varchar',
    'dateutc': 'varchar',
    'status': 'varchar',
    'duration': 'varchar',
    'teamsData': 'json',
} %}

with

source as (

    select * from {{ read_json_files('wyscout', 'matches', fields, numbered=true) }}
    union all
    {{ embedded_records(fields, "[match_block]") }}

),

sided as (

    select
        *,
        json_extract(teamsdata, '$.*') as teams,
        list_filter(teams, lambda team: lower(team ->> 'side') = 'home')[1] as home,
        list_filter(teams, lambda team: lower(team ->> 'side') = 'away')[1] as away,
        -- Some cups go straight to penalties, and then leave scoreET at 0.
        coalesce(lower(duration) in ('extratime', 'penalties'), false) as may_have_extra_time,
        -- The API's lists give sides and score only as "Home - Away, 2-1".
        regexp_extract(
            {{ decode_escapes('label') }},
            '^(.+?) - (.+?)(?:, (\d+) ?- ?(\d+).*)?$',
            ['home', 'away', 'home_goals', 'away_goals']
        ) as labelled

    from source

),

typed as (

    select
        file,
        {{ match_status('sided.status') }} as status,
        coalesce(
            {{ provider_key('wyscout', 'coalesce(wyid, matchid)') }},
            error(file || ' is not a Wyscout matches file: record ' || ordinality || ' has no wyId')
        ) as match_id,
        {{ provider_key('wyscout', 'competitionid') }} as competition_id,
        {{ provider_key('wyscout', 'seasonid') }} as season_id,
        nullif(try_cast(gameweek as integer), 0) as round,
        groupname as group_name,
        try_cast(dateutc as timestamp) as kickoff_at,
        may_have_extra_time,
        {{ provider_key('wyscout', "home ->> 'teamId'") }} as home_team_id,
        nullif(labelled.home, '') as home_team_name,
        greatest(
            try_cast(coalesce(home ->> 'score', labelled.home_goals) as integer),
            if(may_have_extra_time, try_cast(home ->> 'scoreET' as integer), null)
        ) as official_home_goals,
        try_cast(home ->> 'scoreP' as integer) as home_shootout_goals,
        home -> 'formation' as home_formation,
        {{ provider_key('wyscout', "away ->> 'teamId'") }} as away_team_id,
        nullif(labelled.away, '') as away_team_name,
        greatest(
            try_cast(coalesce(away ->> 'score', labelled.away_goals) as integer),
            if(may_have_extra_time, try_cast(away ->> 'scoreET' as integer), null)
        ) as official_away_goals,
        try_cast(away ->> 'scoreP' as integer) as away_shootout_goals,
        away -> 'formation' as away_formation

    from sided

)

select * from typed
