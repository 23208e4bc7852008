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

repair_kinds (kind, severity, message) as (

    values
    (
        'action_after_goal', 'info',
        'came just after a goal, with the ball out of play, and are no action.'
    ),
    (
        'mirrored_events', 'warning',
        'were turned round: a shot or corner, and the move to it, was at the wrong end.'
    ),
    (
        'time_repaired', 'warning',
        'had a time that the events around them contradict, and were given one between theirs.'
    )

),

repaired as (

    select
        repairs.file,
        repairs.match_id,
        repair_kinds.severity,
        repair_kinds.kind,
        format('{} events {}', count(*), repair_kinds.message) as message

    from repairs
    inner join repair_kinds
        on repair_kinds.kind = case
                when repairs.is_dead_ball then 'action_after_goal'
                when repairs.repaired_seconds is not null then 'time_repaired'
                when repairs.is_start_mirrored or repairs.is_end_mirrored then 'mirrored_events'
            end
    group by
        repairs.file, repairs.match_id, repair_kinds.severity, repair_kinds.kind,
        repair_kinds.message

),

mixes as (

    select
        match_id,
        min(file) as file,
        count(*) as actions,
        count_if(type_name = 'pass') as passes,
        count_if(type_name = 'pass' and result_name = 'success') / passes as completion,
        list_filter([
            {% for name, types in {
                'tackles': ['tackle'],
                'shots': ['shot'],
                'crosses': ['cross'],
                'throw-ins': ['throw_in'],
                'clearances or interceptions': ['clearance', 'interception'],
            }.items() %}
                if(bool_or(type_name in {{ types }}), null, 'no {{ name }}'),
            {% endfor %}
            if(passes / actions between 0.25 and 0.92, null, passes || ' passes'),
            if(completion between 0.4 and 0.97, null, round(100 * completion) || '% completion')
        ], lambda oddity: oddity is not null) as oddities  -- noqa: RF02

    from events
    where type_name != 'non_action'
    group by match_id

),

-- It takes most of a match for a type to be missed.
implausible as (

    select
        file,
        match_id,
        'warning' as severity,
        'implausible_actions' as kind,
        format(
            'Its {} actions have {}, which is unlike a real match.',
            actions, array_to_string(oddities, ', ')
        ) as message

    from mixes
    where actions >= 600 and len(oddities) > 0

)

select * from repaired
union all
select * from unusable
union all
select * from unknown_types
union all
select * from implausible
