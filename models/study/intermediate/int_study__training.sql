with

sampled as (

    select * from {{ ref('int_training__sample') }}

),

matches as (

    select * from {{ ref('study_matches') }}
    where not is_test

)

select sampled.* replace (1 as fold)
from sampled
inner join matches on sampled.match_id = matches.match_id
