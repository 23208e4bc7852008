with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

strengths as (

    select * from {{ ref('int_season__strengths') }}

),

fixtures as (

    select * from {{ ref('int_season__listed_fixtures') }}
    where has_events or home_goals is not null

),

expected as (

    select * from {{ ref('int_season__expected_goals') }}

),

-- The whole season sets the scale, even where events cover one club. Each source measures
-- strength in units of its own, so each is scaled apart.
ranges as (

    select
        fixtures.competition_id,
        fixtures.season_id,
        expected.source,
        min(abs(expected.strength_gap)) as smallest,
        max(abs(expected.strength_gap)) as largest

    from fixtures
    inner join expected on fixtures.match_id = expected.match_id
    group by all

),

bounded as (

    select
        matches.match_id,
        abs(strengths.strength_gap) as gap,
        ranges.smallest,
        ranges.largest

    from matches
    inner join strengths on matches.match_id = strengths.match_id
    left join ranges
        on matches.competition_id = ranges.competition_id
            and matches.season_id = ranges.season_id
            and strengths.source = ranges.source

)

select
    match_id,
    1 - {{ scale_between('gap', 'smallest', 'largest') }} as closeness
from bounded
