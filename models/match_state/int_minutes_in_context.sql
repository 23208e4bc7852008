with

states as (

    select * from {{ ref('minute_states') }}

),

matches as (

    select * from {{ ref('int_matches_in_context') }}

)

select
    states.*,
    matches.* exclude (matches.match_id, matches.home_team_id)
from states
inner join matches on states.match_id = matches.match_id
