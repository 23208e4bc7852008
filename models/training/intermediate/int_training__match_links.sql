with

matches as (

    select * from {{ ref('int_training__named_matches') }}

),

copies as (

    {{ same_real_match('matches', 'matches') }}

),

sized as (

    select
        *,
        count(*) over (partition by season) as season_matches

    from matches

),

-- A club's women's or youth side has its name, and may have its score on the same weekend. So one
-- name is enough only between seasons that mostly agree.
trusted as (

    select copies.*
    from copies
    inner join sized as own on copies.match_id = own.match_id
    inner join sized as other on copies.other_id = other.match_id
    qualify
        copies.has_both_names
        or count(*) over (partition by own.season, other.season)
        > greatest(least(own.season_matches, other.season_matches) / 2, 1)

)

select
    matches.match_id,
    greatest(matches.match_id, max(trusted.other_id)) as real_match_id
from matches
left join trusted on matches.match_id = trusted.match_id
group by matches.match_id
