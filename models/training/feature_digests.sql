with

features as (

    select * from {{ ref('action_features') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

-- A few states and the label counts are enough to notice that their definition has changed.
sampled as (

    select
        features.match_id,
        string_agg(features::varchar order by features.action_id) as states

    from features
    where features.action_id % 250 = 0
    group by all

)

select
    labels.match_id,
    md5(concat_ws('/', sampled.states, count_if(labels.scores), count_if(labels.concedes)))
        as digest
from labels
inner join sampled on labels.match_id = sampled.match_id
group by labels.match_id, sampled.states
