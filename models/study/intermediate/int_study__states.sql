with

features as (

    select * from {{ ref('action_features') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

matches as (

    select * from {{ ref('study_matches') }}

)

-- Every test action, and one in eight training actions, on which the forest is scored as well.
select
    features.*,
    labels.scores,
    labels.concedes,
    labels.is_goal_action,
    matches.is_test,
    0 as fold
from features
inner join labels on features.match_id = labels.match_id and features.action_id = labels.action_id
inner join matches on features.match_id = matches.match_id
where matches.is_test or features.action_id % 8 = 0
