{{ config(meta={'partition_by': 'file'}) }}

{% set fields = {
    'id': 'varchar',
    'matchId': 'varchar',
    'teamId': 'varchar',
    'playerId': 'varchar',
    'matchPeriod': 'varchar',
    'eventSec': 'varchar',
    'eventId': 'varchar',
    'subEventId': 'varchar',
    'tags': 'json',
    'positions': 'json',
} %}

with

public_layout as (

    select * from {{ read_json_files('wyscout', 'events', fields, numbered=true) }}

),

-- Early files of API v2 hold the codes under the names' keys.
version_2 as (

    select
        {% for name, type in fields.items() %}
            {% if name in ['eventId', 'subEventId'] %}
                coalesce(event ->> '{{ name }}', event ->> '{{ name | replace("Id", "Name") }}')
                    as {{ name | lower }},
            {% else %}
                event {{ '->' if type == 'json' else '->>' }} '{{ name }}' as {{ name | lower }},
            {% endif %}
        {% endfor %}
        ordinality,
        file

    from {{ ref('base_wyscout__match_file_events') }}
    where not is_v3

),

source as (

    select * from public_layout
    union all
    select * from version_2

),

parsed as (

    select
        *,
        from_json(positions, '[{"x": "float", "y": "float"}]') as points

    from source

),

typed as (

    select
        file,
        ordinality::integer as file_position,
        id as event_id,
        coalesce(
            {{ provider_key('wyscout', 'matchid') }},
            error(
                file || ' is not a Wyscout events file: record ' || ordinality || ' has no matchId'
            )
        ) as match_id,
        {{ provider_key('wyscout', 'teamid') }} as team_id,
        {{ provider_key('wyscout', 'playerid') }} as player_id,
        list_position(['1H', '2H', 'E1', 'E2', 'P'], upper(matchperiod))::tinyint as period_id,
        try_cast(eventsec as double) as time_seconds,
        -- Offsides have no sub-event, so they take the first code of their event's range.
        coalesce(try_cast(subeventid as integer), try_cast(eventid as integer) * 10) as code,
        coalesce(list_transform(from_json(tags, '[{"id": "integer"}]'), lambda tag: tag.id), [])
            as tags,
        points[1].x as first_x,
        points[1].y as first_y,
        points[2].x as second_x,
        points[2].y as second_y

    from parsed

)

select * from typed
union all by name
select * from {{ ref('base_wyscout__v3_events') }}
