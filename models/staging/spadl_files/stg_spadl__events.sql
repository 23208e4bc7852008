with

source as (

    select * from {{ ref('base_spadl__actions') }}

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
    {% for seed, name, id in [
        ('action_types', 'type', 'standard_id'),
        ('action_results', 'result', 'result_id'),
        ('bodyparts', 'bodypart', 'bodypart_id'),
    ] %}
        left join {{ seed }}
            on coalesce(
                    lower(source.{{ name }}_name) = {{ seed }}.{{ name }}_name,
                    source.{{ name }}_id = {{ seed }}.{{ id }}
                )
    {% endfor %}

),

-- A side's half with three or more shots, most of them from its own end, runs the other way.
checked as (

    select * from named
    window half as (partition by file, match_id, team_id, period_id)
    qualify if(
            period_id < 5
            and count_if(type_name like 'shot%') over half >= 3
            and avg(if(type_name like 'shot%', (start_x < 52.5)::integer, null)) over half > 0.75,
            error(format(
                '{}: in match {}, team {} shoots toward x = 0. All play must run toward x = 105; '
                || 'socceraction''s play_left_to_right turns them.',
                file, match_id, team_id
            )),
            true
        )

)

select * from checked
