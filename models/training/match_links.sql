with

matches as (

    select * from {{ ref('int_matches_named') }}

),

copies as (

    {{ same_real_match('matches', 'matches') }}

)

select
    matches.match_id,
    greatest(matches.match_id, max(copies.other_id)) as real_match_id
from matches
left join copies on matches.match_id = copies.match_id
group by matches.match_id
