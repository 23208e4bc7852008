with

by_type as (

    select * from {{ ref('player_action_ratings') }}

),

played as (

    select * from {{ ref('int_players__seasons') }}
    where is_regular

),

traits as (

    select type_name from by_type
    group by all
    having sum(actions) >= 0.003 * (select sum(every_type.actions) from by_type as every_type)

),

rates as (

    select
        played.player_id,
        played.competition_id,
        played.season_id,
        played.position,
        traits.type_name,
        coalesce(by_type.actions, 0) * 90 / played.minutes as actions_per_90

    from played
    cross join traits
    left join by_type
        on played.player_id = by_type.player_id
            and played.competition_id = by_type.competition_id
            and played.season_id = by_type.season_id
            and traits.type_name = by_type.type_name

),

norms as (

    select
        position,
        type_name,
        {{ exact_avg('actions_per_90') }} as mean,
        sqrt(greatest({{ exact_avg('actions_per_90 ** 2') }} - mean ** 2, 0)) as spread

    from rates
    group by position, type_name

)

-- The floor keeps an action that the position hardly ever makes from dominating.
select
    rates.* exclude (rates.position),
    (rates.actions_per_90 - norms.mean) / greatest(norms.spread, 0.25) as z_score
from rates
inner join norms
    on coalesce(rates.position, '') = coalesce(norms.position, '')
        and rates.type_name = norms.type_name
