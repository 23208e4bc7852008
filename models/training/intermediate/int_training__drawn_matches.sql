with

eligible as (

    select * from {{ ref('int_training__candidates') }}
    where is_eligible

),

named as (

    select * from {{ ref('int_training__named_matches') }}

),

starter as (

    select * from {{ ref('int_training__starter_matches') }}
    where starter = (select plan.starter from {{ ref('int_training__plan') }} as plan)

),

-- A public match must stay in the fold whose starter models never saw it.
pinned as (

    {{ trained_folds('named', 'starter') }}

),

-- Providers take turns, so that the cap leaves a small one all its matches.
queued as (

    select
        eligible.*,
        min(pinned.fold) over (partition by eligible.real_match_id) as pinned_fold,
        md5_number('{{ setting("seed") }}/' || eligible.real_match_id) as lot,
        row_number() over (partition by eligible.provider order by lot, eligible.match_id) as turn

    from eligible
    left join pinned on eligible.match_id = pinned.match_id

)

select
    match_id,
    provider_number,
    coalesce(pinned_fold, (lot % {{ setting('folds') }}::uhugeint)::integer) as fold
from queued
qualify row_number() over (order by turn, provider) <= {{ setting('max_training_matches') }}
