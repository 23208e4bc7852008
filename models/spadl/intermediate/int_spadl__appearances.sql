{{ config(meta={'partition_by': 'match_id'}) }}

with

fielded as (

    select * from {{ ref('int_spadl__fielded_players') }}

),

cards as (

    select * from {{ ref('int_spadl__cards') }}
    where reduces_team

),

periods as (

    select
        *,
        {{ match_moment('period_id', 0) }} as start_moment,
        {{ match_moment('period_id', 'length_seconds') }} as end_moment

    from {{ ref('int_spadl__periods') }}

),

spells as (

    select
        fielded.*,
        coalesce(
            fielded.replaced_moment, {{ match_moment('cards.period_id', 'cards.time_seconds') }}
        ) as off_moment

    from fielded
    left join cards on fielded.match_id = cards.match_id and fielded.player_id = cards.player_id

),

timed as (

    select
        spells.match_id,
        spells.player_id,
        spells.team_id,
        spells.is_starter,
        spells.is_in_lineup,
        spells.role,
        spells.on_moment,
        spells.off_moment,
        {{ exact_sum('greatest(
            least(spells.off_moment, periods.end_moment)
            - greatest(spells.on_moment, periods.start_moment),
            0
        )') }} as seconds

    from spells
    inner join periods on spells.match_id = periods.match_id
    group by all

)

select
    * exclude (seconds),
    greatest(round(seconds / 60, 2), 1) as minutes
from timed
