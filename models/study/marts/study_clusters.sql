with

profiles as (

    select * from {{ ref('int_study__profiles') }}

),

clusters as (

    select * from {{ ref('int_study__clusters') }}

)

select
    clusters.pressure_method,
    clusters.cluster_name,
    count(*)::integer as players,
    {{ exact_avg('profiles.low_value') }} as low_value,
    {{ exact_avg('profiles.medium_value') }} as medium_value,
    {{ exact_avg('profiles.high_value') }} as high_value
from profiles
inner join clusters
    on profiles.player_id = clusters.player_id
        and profiles.competition_id = clusters.competition_id
        and profiles.season_id = clusters.season_id
        and profiles.pressure_method = clusters.pressure_method
group by all
