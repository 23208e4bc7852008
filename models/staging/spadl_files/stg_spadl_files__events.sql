{{ config(meta={'partition_by': 'file'}) }}

with

source as (

    select * from {{ ref('base_spadl_files__actions') }}

),

action_types as (

    select * from {{ ref('action_types') }}

),

action_results as (

    select * from {{ ref('action_results') }}

),

bodyparts as (

    select * from {{ ref('bodyparts') }}

),

named as (

    select
        source.file,
        row_number() over (partition by source.file order by source.action_id, source.line)::integer
            as file_position,
        {{ spadl_key('source.game_id') }} as match_id,
        source.action_id::varchar as event_id,
        source.original_event_id,
        {{ spadl_key('source.team_id') }} as team_id,
        {{ spadl_key('source.player_id') }} as player_id,
        source.player_name,
        if(source.period_id between 1 and 5, source.period_id, null)::tinyint as period_id,
        source.time_seconds,
        source.start_x,
        source.start_y,
        source.end_x,
        source.end_y,
        coalesce(
            lower(source.type_name),
            'type_id ' || source.type_id,
            error(format('{}, line {}: there is no type_name or type_id', source.file, source.line))
        ) as given_type,
        action_types.type_name,
        coalesce(
            action_results.result_name,
            error(format(
                '{}, line {}: the result_name or result_id is missing, or not one of SPADL''s',
                source.file, source.line
            ))
        ) as result_name,
        coalesce(
            bodyparts.bodypart_name,
            if(
                source.bodypart_name is null and source.bodypart_id is null,
                'foot',
                error(
                    format(
                        '{}, line {}: the body part is not one of SPADL''s',
                        source.file,
                        source.line
                    )
                )
            )
        ) as bodypart_name

    from source
    left join action_types
        on coalesce(
                lower(source.type_name) = action_types.type_name,
                source.type_id = action_types.standard_id
            )
    left join action_results
        on coalesce(
                lower(source.result_name) = action_results.result_name,
                source.result_id = action_results.result_id
            )
    left join bodyparts
        on coalesce(
                lower(source.bodypart_name) = bodyparts.bodypart_name,
                source.bodypart_id = bodyparts.bodypart_id
            )

),

-- An id that plays for both sides of a match is a shirt number, which is a team's own.
sides as (

    select
        file,
        match_id,
        player_id,
        count(*) as actions

    from named
    where player_id is not null
    group by file, match_id, player_id, team_id

),

shared_ids as (

    select
        file,
        match_id,
        min(actions) as fewer_actions

    from sides
    group by file, match_id, player_id
    having count(*) > 1

),

-- A few actions under the wrong team are a slip.
numbered_files as (

    select distinct file from shared_ids
    qualify sum(fewer_actions) over (partition by file, match_id) >= 8

)

select
    named.* replace (
        if(
            numbered_files.file is null,
            named.player_id,
            named.team_id || '/' || substr(named.player_id, len('spadl:') + 1)
        ) as player_id
    ),
    numbered_files.file is not null as has_shirt_numbers
from named
left join numbered_files on named.file = numbered_files.file
