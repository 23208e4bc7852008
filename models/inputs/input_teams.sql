with

mentions as (

    {{ from_providers('teams') }}

)

select
    team_id,
    coalesce(min(team_name), min(stand_in_name)) as team_name
from mentions
where team_id is not null
group by all
