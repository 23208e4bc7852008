with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

strengths as (

    select * from {{ ref('int_season__strengths') }}

),

-- Each source measures strength in units of its own, so each is scaled apart.
bounded as (

    select
        matches.match_id,
        abs(strengths.strength_gap) as gap,
        min(gap) over season as smallest,
        max(gap) over season as largest

    from matches
    inner join strengths on matches.match_id = strengths.match_id
    window season as (partition by matches.competition_id, matches.season_id, strengths.source)

)

select
    match_id,
    1 - {{ scale_between('gap', 'smallest', 'largest') }} as closeness
from bounded
