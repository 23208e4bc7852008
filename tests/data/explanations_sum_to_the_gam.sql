-- One match stands for all, as the view is too large to read in full on every build.
{% set match_id = first_value_of('match_id', ref('int_spadl__matches')) %}

with

sums as (

    select
        action_id,
        sum(contribution) filter (where target = 'scores') as scores,
        sum(contribution) filter (where target = 'concedes') as concedes,
        sum(value_contribution) as vaep_value

    from {{ ref('action_explanations') }}
    where match_id = {{ match_id }}
    group by all

)

select gam.action_id
from {{ ref('gam_action_values') }} as gam
left join sums on gam.action_id = sums.action_id
where
    gam.match_id = {{ match_id }}
    and (
        abs(1 / (1 + exp(-sums.scores)) - gam.p_scores) < 1e-6
        and abs(1 / (1 + exp(-sums.concedes)) - gam.p_concedes) < 1e-6
        and abs(sums.vaep_value - gam.vaep_value) < 1e-6
    ) is not true
