{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    {{ without_repeats(ref('stg_statsbomb__events'), ref('int_statsbomb__events_repeated')) }}

)

select
    file,
    match_id,
    'info' as severity,
    'repeated_index' as kind,
    format(
        '{} events have the index of another. All count, in order of time.',
        count(*) - count(distinct event_index)
    ) as message
from events
group by file, match_id
having count(*) > count(distinct event_index)
