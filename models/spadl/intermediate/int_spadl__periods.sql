{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    select * from {{ ref('int_spadl__events_in_play') }}

),

measured as (

    select
        match_id,
        period_id,
        max(time_seconds) as length_seconds

    from events
    group by all

),

final as (

    select
        *,
        coalesce(sum(length_seconds::decimal(18, 6)) over (
            partition by match_id
            order by period_id rows between unbounded preceding and 1 preceding
        ), 0)::double as seconds_played_before

    from measured

)

select * from final
