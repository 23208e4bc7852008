{{ config(meta={'partition_by': 'match_id'}) }}

with

probabilities as (

    select * from {{ ref('int_explanation__probabilities') }}

),

folds as (

    select * from {{ ref('int_training__folds') }}

)

select
    probabilities.* exclude (probabilities.p_scores, probabilities.p_concedes),
    folds.fold
from probabilities
inner join folds on probabilities.match_id = folds.match_id
