with

odds as (

    select * from {{ ref('int_season__result_odds') }}
    where source != 'xg'

),

bookmakers as (

    select * from {{ ref('int_outside__odds') }}

),

spi as (

    select * from {{ ref('int_outside__spi_matches') }}

)

select
    odds.match_id,
    odds.source,
    odds.home_expected_goals,
    odds.away_expected_goals,
    -- A source's own probabilities, where it has them, over those that its goals imply.
    coalesce(bookmakers.p_home_win, spi.p_home_win, odds.p_home_win) as p_home_win,
    coalesce(bookmakers.p_draw, spi.p_draw, odds.p_draw) as p_draw,
    coalesce(bookmakers.p_away_win, spi.p_away_win, odds.p_away_win) as p_away_win
from odds
left join bookmakers on odds.match_id = bookmakers.match_id and odds.source = 'odds'
left join spi on odds.match_id = spi.match_id and odds.source = 'spi'
