with

odds as (

    select * from {{ ref('int_season__result_odds') }}
    where source != 'xg'

),

spi as (

    select * from {{ ref('int_outside__spi_matches') }}

)

select
    odds.match_id,
    odds.source,
    odds.home_expected_goals,
    odds.away_expected_goals,
    -- SPI's own probabilities, where the file has them, over those that its goals imply.
    {% for p in ['p_home_win', 'p_draw', 'p_away_win'] %}
        coalesce(spi.{{ p }}, odds.{{ p }}) as {{ p }},
    {% endfor %}
from odds
left join spi on odds.match_id = spi.match_id and odds.source = 'spi'
