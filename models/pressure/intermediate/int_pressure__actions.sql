{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

outlooks as (

    select * from {{ ref('int_match_state__action_outlooks') }}

),

importance as (

    select * from {{ ref('match_importance') }}

),

closeness as (

    select * from {{ ref('int_pressure__closeness') }}

),

confidence as (

    select * from {{ ref('int_pressure__confidence') }}

),

factors as (

    select
        actions.match_id,
        actions.action_id,
        importance.importance / 100 as importance,
        closeness.closeness,
        coalesce(confidence.confidence, 0.5) as confidence,
        -- The standard deviation of three probabilities over its maximum, in closed form.
        1 - sqrt({{ clamp(
            '(3 * (outlooks.p_win ** 2 + outlooks.p_draw ** 2 + outlooks.p_loss ** 2) - 1) / 2', 0, 1
        ) }}) as tightness,
        {{ clamp('(outlooks.points_if_scored - outlooks.points_if_conceded)::double / 3', 0, 1) }}
            as leverage

    from actions
    inner join outlooks
        on actions.match_id = outlooks.match_id and actions.action_id = outlooks.action_id
    inner join importance
        on actions.match_id = importance.match_id and actions.team_id = importance.team_id
    inner join closeness on actions.match_id = closeness.match_id
    left join confidence
        on actions.match_id = confidence.match_id and actions.player_id = confidence.player_id

)

select
    *,
    importance + closeness + confidence as pre_game_pressure,
    pre_game_pressure * tightness as tightness_pressure,
    pre_game_pressure * leverage as leverage_pressure
from factors
