with

matches as (

    select * from {{ ref('input_matches') }}

),

spi as (

    select * from {{ ref('int_spi__matches_linked') }}
    where home_expected_goals is not null and away_expected_goals is not null

)

select
    matches.match_id,
    if(spi.match_id is null, 'neutral', 'spi') as source,
    coalesce(spi.home_expected_goals, if(matches.is_neutral, 1.35, 1.52)) as home_expected_goals,
    coalesce(spi.away_expected_goals, if(matches.is_neutral, 1.35, 1.18)) as away_expected_goals,
    coalesce(spi.home_spi - spi.away_spi, 0) as strength_gap
from matches
left join spi on matches.match_id = spi.match_id
