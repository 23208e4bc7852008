with

states as (

    select * from {{ ref('int_match_state__minutes') }}

),

matches as (

    select * from {{ ref('int_match_state__match_contexts') }}

)

select
    states.*,
    matches.* exclude (matches.match_id, matches.home_team_id)
from states
inner join matches on states.match_id = matches.match_id
