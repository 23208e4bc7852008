with

probabilities as (

    select * from {{ ref('gam_probabilities') }}

),

folds as (

    select * from {{ ref('match_folds') }}

)

select
    probabilities.* exclude (probabilities.p_scores, probabilities.p_concedes),
    folds.fold
from probabilities
inner join folds on probabilities.match_id = folds.match_id
