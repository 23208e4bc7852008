-- depends_on: {{ ref('training_plan') }}

with

drawn as (

    select * from {{ ref('int_matches_drawn') }}

),

named as (

    select * from {{ ref('int_matches_named') }}

),

digests as (

    select * from {{ ref('feature_digests') }}

)

select
    named.*,
    drawn.provider_number,
    drawn.fold,
    digests.digest
from drawn
inner join named on drawn.match_id = named.match_id
left join digests on drawn.match_id = digests.match_id
