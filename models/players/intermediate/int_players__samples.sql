with

matches as (

    select * from {{ ref('matches') }}
    where is_primary

),

numbered as (

    select * from {{ ref('int_season__numbered_fixtures') }}

)

select
    matches.match_id,
    matches.competition_id,
    matches.season_id,
    unnest(['all', if(numbered.table_round % 2 = 1, 'odd', 'even')]) as sample
from matches
left join numbered on matches.match_id = numbered.match_id
