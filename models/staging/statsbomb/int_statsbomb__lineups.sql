with

events as (

    {{ without_repeats(ref('stg_statsbomb__events'), ref('int_statsbomb__events_repeated')) }}

),

changes as (

    select
        match_id,
        team_id,
        period_id::integer as period_id,
        time_seconds,
        unnest(case
            when provider_type = 'Starting XI'
                then list_transform(
                        lineup_ids, lambda id: { 'id': 'statsbomb:' || id, 'change': 'start' }
                    )
            else [{ 'id': player_id, 'change': 'off' }, { 'id': replacement_id, 'change': 'on' }]
        end) as entry,
        unnest(if(provider_type = 'Starting XI', lineup_positions, [])) as position_name

    from events
    where (provider_type in ('Starting XI', 'Substitution') or leaves_for_good)
        and period_id is not null and time_seconds is not null

)

select
    * exclude (entry, position_name),
    entry.id as player_id,
    entry.change,
    {{ role_named('position_name') }} as role
from changes
where entry.id is not null
