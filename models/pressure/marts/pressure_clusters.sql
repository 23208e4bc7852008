with

profiles as (

    select * from {{ ref('player_pressure_profiles') }}
    where cluster_name is not null

)

select
    pressure_method,
    cluster_name,
    count(*)::integer as players,
    {{ exact_avg('low_value') }} as low_value,
    {{ exact_avg('medium_value') }} as medium_value,
    {{ exact_avg('high_value') }} as high_value
from profiles
group by all
