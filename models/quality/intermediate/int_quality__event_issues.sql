with

events as (

    select * from {{ ref('int_spadl__checked_events') }}

),

repairs as (

    select * from {{ ref('int_spadl__repairs') }}

),

unusable as (

    select
        file,
        match_id,
        'error' as severity,
        'unusable_events' as kind,
        format('{} events were left out: {}.', count(*), defect) as message

    from events
    where defect is not null
    group by file, match_id, defect

),

unknown_types as (

    select
        file,
        match_id,
        'warning' as severity,
        'unknown_event_type' as kind,
        format('{} events have an unknown type ({}).', count(*), provider_type) as message

    from events
    where not is_known_type
    group by file, match_id, provider_type

),

repaired as (

    select
        file,
        match_id,
        if(is_dead_ball, 'info', 'warning') as severity,
        if(is_dead_ball, 'action_after_goal', 'mirrored_events') as kind,
        count(*) || if(
            is_dead_ball,
            ' events came just after a goal, with the ball out of play, and are no action.',
            ' events were turned round: a shot or corner, and the move to it, was at the wrong end.'
        ) as message

    from repairs
    group by file, match_id, is_dead_ball

)

select * from repaired
union all
select * from unusable
union all
select * from unknown_types
