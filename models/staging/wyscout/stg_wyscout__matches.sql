with

teams as (

    select
        team_name,
        min(team_id) as team_id

    from {{ ref('stg_wyscout__teams') }}
    group by all
    having count(*) = 1

),

-- A record without team ids takes them from the teams of those names.
sided as (

    select
        listed.* exclude (listed.home_team_name, listed.away_team_name) replace (
            coalesce(listed.home_team_id, home.team_id) as home_team_id,
            coalesce(listed.away_team_id, away.team_id) as away_team_id
        )

    from {{ ref('base_wyscout__matches') }} as listed
    left join teams as home on listed.home_team_name = home.team_name
    left join teams as away on listed.away_team_name = away.team_name
    -- Where another record has the sides, this one adds nothing.
    qualify listed.home_team_id is not null
        or count(listed.home_team_id) over (partition by listed.match_id) = 0

),

records as (

    select
        *,
        json_array(home_formation, away_formation) as formations,
        nullif(list_sort(try_cast(flatten([
            formations ->> '$[*].lineup[*].playerId',
            formations ->> '$[*].substitutions[*].playerIn',
            formations ->> '$[*].substitutions[*].minute'
        ]) as double[])), []) as lineups

    from sided

),

distinct_records as (

    {{ one_record_per_match('records', {'lineups': 'if(has_result, lineups, null)'}) }}

)

select * exclude (formations, lineups) from distinct_records
