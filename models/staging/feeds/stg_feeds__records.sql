with

records as (

    select * from {{ ref('base_feeds__records') }}
    union all
    select * from {{ ref('base_feeds__kloppy_records') }}

)

select
    * replace (
        {% for id in ['competition_id', 'season_id', 'home_team_id', 'away_team_id'] %}
            provider || ':' || {{ id }} as {{ id }},
        {% endfor %}
    ),
    case
        when provider in ('opta', 'statsperform', 'whoscored') then 'opta'
        when provider = 'sportec' then 'sportec'
        else 'kloppy'
    end as family
from records
