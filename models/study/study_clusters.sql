with

profiles as (

    select * from {{ ref('int_study_profiles') }}

),

clusters as (

    select * from {{ ref('study_profile_clusters') }}

)

select
    clusters.pressure_method,
    clusters.cluster_name,
    count(*)::integer as players,
    {% for tier in ['low', 'medium', 'high'] %}
        {{ exact_avg('profiles.' ~ tier ~ '_value') }} as {{ tier }}_value,
    {% endfor %}
from profiles
inner join clusters
    on profiles.player_id = clusters.player_id
        and profiles.competition_id = clusters.competition_id
        and profiles.season_id = clusters.season_id
        and profiles.pressure_method = clusters.pressure_method
group by all
