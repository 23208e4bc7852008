{{ config(tags='published', meta={'partition_by': 'match_id'}) }}

select
    match_id,
    sum(xg) as xg
from {{ ref('good_shots') }}
group by all
