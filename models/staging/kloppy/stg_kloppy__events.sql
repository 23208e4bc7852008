with

feeds as (

    select * from {{ ref('base_kloppy__matches') }}

),

listed as (

    select
        file,
        provider,
        match_id,
        generate_subscripts(events, 1)::integer as file_position,
        unnest(events) as event

    from feeds

)

select
    file,
    file_position,
    match_id,
    {% for id in ['team_id', 'player_id', 'replacement_id'] %}
        provider || ':' || event.{{ id }} as {{ id }},
    {% endfor %}
    {% for name in ['event_id', 'period_id', 'kind', 'name', 'result', 'card', 'qualifiers'] %}
        event.{{ name }},
    {% endfor %}
    -- kloppy times a break's substitutions and cards from the next period's start.
    greatest(event.time_seconds, 0) as time_seconds,
    event.x * 105 as start_x,
    (1 - event.y) * 68 as start_y,
    event.end_x * 105 as end_x,
    (1 - event.end_y) * 68 as end_y
from listed
