with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

matches as (

    select * from {{ ref('study_matches') }}

)

select
    actions.type_name,
    count(*) as actions,
    count(*) / sum(count(*)) over () as share
from actions
inner join matches on actions.match_id = matches.match_id
group by actions.type_name
