{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    select * from {{ ref('int_spadl__events_in_play') }}

),

fielded as (

    select * from {{ ref('int_spadl__fielded_players') }}

),

cards as (

    select
        events.match_id,
        row_number() over (
            partition by events.match_id
            order by events.period_id, events.time_seconds, events.file_position
        )::integer as card_number,
        events.period_id,
        events.time_seconds,
        events.team_id,
        events.player_id,
        events.card,
        -- Nobody replaces a player who was sent off, so a replaced one was on the bench.
        events.card != 'yellow' and if(
            events.player_id is null,
            events.type_name != 'non_action',
            fielded.player_id is not null and fielded.replaced_moment is null
        ) as is_on_pitch_red

    from events
    left join fielded on events.match_id = fielded.match_id and events.player_id = fielded.player_id
    where events.card is not null

),

final as (

    select
        * exclude (is_on_pitch_red),
        is_on_pitch_red and 1 = row_number() over (
            partition by match_id, coalesce(player_id, card_number::varchar), is_on_pitch_red
            order by card_number
        ) as reduces_team

    from cards

)

select * from final
