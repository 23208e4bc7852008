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
    where is_training

),

action_types as (

    select * from {{ ref('action_types') }}

),

-- Every state near a goal, and a seeded share of the rest: as accurate, and far quicker.
-- Shots and penalty fouls are few and decide the largest values, so all are kept.
drawn as (

    select
        labels.*,
        folds.fold,
        if(action_types.is_shot or features.is_foul_in_own_box, 1, 0.12)::float as draw_rate,
        (hash(labels.match_id, labels.action_id, {{ setting('seed') }}) % 997 / 997)::float as draw

    from labels
    inner join features
        on labels.match_id = features.match_id and labels.action_id = features.action_id
    inner join action_types on features.type_id_a0 = action_types.type_id
    inner join folds on labels.match_id = folds.match_id
    where draw < draw_rate or labels.scores or labels.concedes

)

select
    drawn.*,
    features.* exclude (features.match_id, features.action_id)
from features
inner join drawn on features.match_id = drawn.match_id and features.action_id = drawn.action_id
