{#- Records that repeat another, or only share its id. Copies that disagree stop the build.
    `labels` are the columns that may differ between true copies. -#}
{% macro repeated_events(events, labels=[]) -%}
{%- set content = 'hash(*columns(* exclude (' ~ (['file', 'file_position', 'event_id'] + labels) | join(', ') ~ ')))' -%}
{%- set identity = 'hash(match_id, file, period_id, event_id, if(event_id is null, time_seconds, 0))' -%}
{%- set way_out = 'Keep only the right copy or, if they are two matches, give each an id of its own.' -%}
with

spans as (

    select
        match_id,
        period_id,
        file,
        count(*) as events,
        min(time_seconds) as first_seconds,
        max(time_seconds) as last_seconds

    from {{ events }}
    group by all

),

-- Files may each hold a part of a match, or one may stop early. Only where they overlap must
-- they agree.
overlapping as (

    select
        spare.match_id,
        spare.period_id,
        spare.file as spare_file,
        kept.file as kept_file,
        greatest(spare.first_seconds, kept.first_seconds) as from_seconds,
        least(spare.last_seconds, kept.last_seconds) as to_seconds,
        unnest([spare, kept]) as side

    from spans as spare
    inner join spans as kept
        on spare.match_id = kept.match_id
            and spare.period_id = kept.period_id
            and (spare.events, spare.file) < (kept.events, kept.file)
    where from_seconds <= to_seconds

),

described as (

    select match_id, period_id, file, file_position, time_seconds, {{ content }} as content
    from {{ events }}
    where match_id in (select match_id from overlapping)

),

compared as (

    select
        described.*,
        overlapping.spare_file,
        overlapping.kept_file,
        min(described.file) over alike != max(described.file) over alike as is_in_both,
        -- The other file may have been cut between two events of one moment.
        (time_seconds = to_seconds and side.last_seconds > to_seconds)
        or (time_seconds = from_seconds and side.first_seconds < from_seconds) as is_at_cut

    from overlapping
    inner join described
        on overlapping.match_id = described.match_id
            and overlapping.period_id = described.period_id
            and overlapping.side.file = described.file
            and described.time_seconds between overlapping.from_seconds and overlapping.to_seconds
    window alike as (partition by overlapping.spare_file, overlapping.kept_file, described.content)

),

across_files as (

    select file, file_position, match_id, true as is_repeat
    from compared
    where case
        when is_in_both then file = spare_file
        else not {{ refuse_if(
            'not is_at_cut',
            '{} and {} both hold match {}, but differ in minute {} of period {}. ' ~ way_out,
            'spare_file', 'kept_file', 'match_id', 'floor(time_seconds / 60)::bigint + 1', 'period_id'
        ) }}
    end

),

-- Counting hashes first is quicker, and nearly always leaves nothing to look at.
suspects as (

    select match_id, period_id, file, file_position, event_id, {{ content }} as content
    from {{ events }}
    where {{ identity }} in (select {{ identity }} from {{ events }} group by all having count(*) > 1)

),

seen_before as (

    select
        file,
        file_position,
        match_id,
        period_id,
        file_position > min(file_position) over (partition by file, event_id, content) as is_repeat

    from suspects
    qualify is_repeat or event_id is not null
        and file_position > min(file_position) over (partition by match_id, file, period_id, event_id)

),

within_files as (

    select seen_before.* exclude (period_id)
    from seen_before
    left join spans using (match_id, period_id, file)
    window in_period as (partition by match_id, period_id, file)
    qualify {{ refuse_if(
        'not bool_and(is_repeat) over in_period and count(*) over in_period > greatest(events / 4, 10)',
        '{} holds match {} twice, and the copies differ. ' ~ way_out, 'file', 'match_id'
    ) }}

)

select file, file_position, match_id, bool_or(is_repeat) as is_repeat
from (from across_files union all from within_files)
group by all
{%- endmacro %}


{% macro without_repeats(events, repeated) -%}
    select events.*
    from {{ events }} as events
    anti join {{ repeated }} as repeated
        on events.match_id = repeated.match_id and events.file = repeated.file
            and events.file_position = repeated.file_position and repeated.is_repeat
{%- endmacro %}
