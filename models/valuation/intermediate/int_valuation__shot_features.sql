{{ config(meta={'partition_by': 'match_id'}) }}

with

features as (

    select * from {{ ref('action_features') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

folds as (

    select * from {{ ref('int_training__folds') }}

),

action_types as (

    select * from {{ ref('action_types') }}
    where is_shot

)

select
    features.*,
    action_types.type_name = 'shot_penalty' as is_penalty,
    labels.is_goal_action and labels.scores as is_goal,
    folds.fold,
    folds.is_training
from features
inner join action_types on features.type_id_a0 = action_types.type_id
inner join labels on features.match_id = labels.match_id and features.action_id = labels.action_id
inner join folds on features.match_id = folds.match_id
