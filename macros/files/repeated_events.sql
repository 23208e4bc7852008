{% macro repeated_events(events) -%}
with

-- A match supplied in several files is taken from the fullest.
spare_copies as (

    select
        match_id,
        file

    from {{ events }}
    group by match_id, file
    qualify row_number() over (partition by match_id order by count(*) desc, file desc) > 1

),

-- Counting hashes first is quicker, and nearly always leaves nothing to look at.
repeated_hashes as (

    select hash(match_id, file, event_id) as id_hash
    from {{ events }}
    where event_id is not null
    group by all
    having count(*) > 1

),

repeated_ids as (

    select
        match_id,
        file,
        event_id,
        min(file_position) as first_position

    from {{ events }}
    where event_id is not null and hash(match_id, file, event_id) in (from repeated_hashes)
    group by all
    having count(*) > 1

)

select
    events.file,
    events.file_position,
    events.match_id
from {{ events }} as events
semi join spare_copies on events.match_id = spare_copies.match_id and events.file = spare_copies.file

union distinct

select
    events.file,
    events.file_position,
    events.match_id
from {{ events }} as events
semi join repeated_ids
    on events.match_id = repeated_ids.match_id
        and events.file = repeated_ids.file
        and events.event_id = repeated_ids.event_id
        and events.file_position > repeated_ids.first_position
{%- endmacro %}


{% macro without_repeats(events, repeated) -%}
    select events.*
    from {{ events }} as events
    anti join {{ repeated }} as repeated
        on events.file = repeated.file and events.file_position = repeated.file_position
{%- endmacro %}
