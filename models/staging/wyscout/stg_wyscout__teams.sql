with

records as (

    select * from {{ ref('base_wyscout__teams') }}

),

labels as (

    select distinct unnest([home_team_name, away_team_name]) as team_name
    from {{ ref('base_wyscout__matches') }}
    where home_team_id is null

),

listed as (

    select * exclude (file, ordinality)
    from records
    qualify 1 = row_number() over (
            partition by team_id
            order by ordinality = 0 asc, file desc, ordinality desc, team_name asc
        )

)

select * from listed

union all

-- A team that only a match's label names goes by that name.
select
    'wyscout:' || labels.team_name as team_id,
    labels.team_name
from labels
anti join listed on labels.team_name = listed.team_name
where labels.team_name is not null
