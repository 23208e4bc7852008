with

records as (

    select
        *,
        json_array(home_formation, away_formation) as formations,
        nullif(list_sort(flatten([
            formations ->> '$[*].lineup[*].playerId',
            formations ->> '$[*].substitutions[*].playerIn',
            formations ->> '$[*].substitutions[*].minute'
        ])), []) as lineups

    from {{ ref('base_wyscout__matches') }}

),

distinct_records as (

    {{ one_record_per_match('records', {'lineups': 'if(has_result, lineups, null)'}) }}

)

select * exclude (formations, lineups) from distinct_records
