with

matches as (

    select * from {{ ref('stg_statsbomb__matches') }}
    where competition_id is not null

),

listed as (

    select
        {{ provider_key('statsbomb', 'competition_id') }} as competition_id,
        bool_or(competition_international) as is_international

    from {{ read_json_files('statsbomb', 'competitions', {
        'competition_id': 'varchar', 'competition_international': 'boolean',
    }) }}
    group by all

)

select
    matches.competition_id,
    min(matches.competition_name) as competition_name,
    bool_or(matches.stage in ('Regular Season', 'Apertura', 'Clausura')) as is_league,
    bool_or(coalesce(listed.is_international, matches.country_name = 'International', false))
        as is_between_nations
from matches
left join listed on matches.competition_id = listed.competition_id
group by all
