with

candidates as (

    select * from {{ ref('int_training__candidates') }}

),

named as (

    select * from {{ ref('int_training__named_matches') }}

),

training as (

    select * from {{ ref('training_matches') }}

),

models as (

    select * from {{ ref('model_version') }}

),

trained_copies as (

    {{ trained_folds('named', 'training') }}

)

-- A fold's models trained on the other folds. So a training match, and any copy of one, keeps
-- the fold that it trained in. Any fold is safe for the rest.
select
    candidates.match_id,
    candidates.provider,
    candidates.competition_id,
    candidates.is_league,
    candidates.is_named_test,
    coalesce(not training.is_starter, false) as is_training,
    coalesce(
        training.fold,
        trained_copies.fold,
        if(models.model_folds > models.folds, models.folds, null),
        (md5_number(candidates.match_id) % models.folds::uhugeint)::integer
    ) as fold
from candidates
cross join models
left join training on candidates.match_id = training.match_id
left join trained_copies on candidates.match_id = trained_copies.match_id
