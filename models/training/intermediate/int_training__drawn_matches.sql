with

eligible as (

    select * from {{ ref('int_training__candidates') }}
    where is_eligible

),

-- Providers take turns, so that the cap leaves a small one all its matches.
queued as (

    select
        *,
        md5_number('{{ setting("seed") }}/' || real_match_id) as lot,
        row_number() over (partition by provider order by lot, match_id) as turn

    from eligible

)

select
    match_id,
    provider_number,
    (lot % {{ setting('folds') }}::uhugeint)::integer as fold
from queued
qualify row_number() over (order by turn, provider) <= {{ setting('max_training_matches') }}
