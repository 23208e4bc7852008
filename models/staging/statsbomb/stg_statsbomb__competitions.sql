with

matches as (

    select * from {{ ref('stg_statsbomb__matches') }}
    where competition_id is not null

),

listed as (

    select
        competition_id,
        bool_or(is_international) as is_international

    from {{ ref('base_statsbomb__competitions') }}
    group by all

)

select
    matches.competition_id,
    min(matches.competition_name) as competition_name,
    min(matches.country_name) as country_name,
    bool_or(matches.stage in ('Regular Season', 'Apertura', 'Clausura')) as is_league,
    bool_or(coalesce(listed.is_international, matches.country_name = 'International', false))
        as is_between_nations
from matches
left join listed on matches.competition_id = listed.competition_id
group by all
