with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

expected as (

    select * from {{ ref('int_season__expected_goals') }}
    where source in {{ strength_sources() }}

),

chosen as (

    select * from expected
    qualify 1 = row_number() over (
            partition by match_id order by list_position(['odds', 'spi', 'elo', 'own'], source)
        )

)

select
    matches.match_id,
    coalesce(chosen.source, 'neutral') as source,
    coalesce(chosen.home_expected_goals, if(matches.is_neutral, 1.35, 1.52)) as home_expected_goals,
    coalesce(chosen.away_expected_goals, if(matches.is_neutral, 1.35, 1.18)) as away_expected_goals,
    coalesce(chosen.strength_gap, 0) as strength_gap
from matches
left join chosen on matches.match_id = chosen.match_id
