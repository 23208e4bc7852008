{{ config(meta={'partition_by': 'file'}) }}

{% set named, identified = 'struct(name varchar)', 'struct(id varchar, name varchar)' %}

with

source as (

    select * from {{ read_json_files('statsbomb', 'events', {
        'id': 'varchar',
        'index': 'integer',
        'period': 'tinyint',
        'timestamp': 'varchar',
        'type': named,
        'team': identified,
        'player': identified,
        'position': named,
        'location': 'float[]',
        'under_pressure': 'boolean',
        'pass': 'struct(end_location float[], height %s, body_part %s, type %s, outcome %s, '
            % ((named,) * 4) ~ '"cross" boolean, through_ball boolean, technique %s, ' % named
            ~ 'aerial_won boolean, recipient %s)' % identified,
        'carry': 'struct(end_location float[])',
        'shot': 'struct(end_location float[], body_part %s, type %s, outcome %s, ' % ((named,) * 3)
            ~ 'aerial_won boolean, statsbomb_xg float, first_time boolean, technique %s, ' % named
            ~ 'freeze_frame struct(location float[], teammate boolean, position %s)[])' % named,
        'miscontrol': 'struct(aerial_won boolean)',
        '50_50': 'struct(outcome %s)' % named,
        'goalkeeper': 'struct(type %s, outcome %s)' % (named, named),
        'duel': 'struct(type %s, outcome %s)' % (named, named),
        'dribble': 'struct(outcome %s)' % named,
        'interception': 'struct(outcome %s)' % named,
        'ball_receipt': 'struct(outcome %s)' % named,
        'ball_recovery': 'struct(recovery_failure boolean)',
        'clearance': 'struct(body_part %s, aerial_won boolean)' % named,
        'foul_committed': 'struct(card %s)' % named,
        'bad_behaviour': 'struct(card %s)' % named,
        'substitution': 'struct(replacement %s)' % identified,
        'player_off': 'struct(permanent boolean)',
        'tactics': 'struct(lineup struct(player %s, position %s)[])' % (identified, named),
    }) }}

),

-- Events do not name their match. Of the numbers in their file's name, dates and years are no id.
{% set year = '(19|20)\\d\\d' %}
{% set date = year ~ '[-_. ]\\d\\d?[-_. ]\\d\\d?|\\d\\d?[-_. ]\\d\\d?[-_. ]' ~ year
    ~ '|' ~ year ~ '[01]\\d[0-3]\\d' %}

-- The linter takes a lambda's argument for a column, and a struct for a table.
-- noqa: disable=RF01,RF02
numbered_files as (

    select
        file,
        list_distinct(regexp_extract_all(
            regexp_replace(parse_filename(file), '(^|\D)({{ date }})(\D|$)|\(\d+\)', ' ', 'g'),
            '\d+'
        )) as numbers,
        if(
            len(numbers) = 1,
            numbers,
            list_filter(numbers, lambda n: len(n) >= 4 and not regexp_full_match(n, '{{ year }}'))
        ) as ids

    from {{ ref('stg_files__checked') }}
    where source = 'statsbomb' and kind = 'events'

),

named_files as (

    select
        file,
        'statsbomb:' || ids[1] as match_id

    from numbered_files
    where {{ refuse_if(
        'len(ids) != 1',
        'The name of {} does not show which match it holds. Name it for its id: 3788741.json',
        'file'
    ) }}

),

flattened as (

    select
        source.file,
        coalesce(
            index, error(source.file || ' is not a StatsBomb events file: a record has no index')
        ) as event_index,
        id as event_id,
        named_files.match_id,
        {{ provider_key('statsbomb', 'coalesce(team.id, team.name)') }} as team_id,
        team.name as team_name,
        player,
        source.position.name as position_name,
        period as period_id,
        epoch(try_cast(source.timestamp as time)) as time_seconds,
        concat_ws(': ', source.type.name, coalesce(duel.type.name, goalkeeper.type.name))
            as provider_type,
        coalesce(pass.type.name, shot.type.name) as origin,
        coalesce(
            pass.outcome.name, shot.outcome.name, duel.outcome.name, dribble.outcome.name,
            interception.outcome.name, goalkeeper.outcome.name, ball_receipt.outcome.name,
            "50_50".outcome.name
        ) as outcome,
        ball_recovery.recovery_failure as is_fumbled,
        coalesce(pass.body_part.name, shot.body_part.name, clearance.body_part.name) as body_part,
        pass.height.name as height,
        coalesce(struct_extract(pass, 'cross'), false) as is_cross,
        coalesce(pass.through_ball, pass.technique.name = 'Through Ball', false) as is_through_ball,
        coalesce(foul_committed.card.name, bad_behaviour.card.name) as card_name,
        location[1] as first_x,
        location[2] as first_y,
        coalesce(pass.end_location[1], carry.end_location[1], shot.end_location[1]) as second_x,
        coalesce(pass.end_location[2], carry.end_location[2], shot.end_location[2]) as second_y,
        shot.end_location[3] as end_z_yards,
        shot.statsbomb_xg as provider_xg,
        shot.freeze_frame,
        case
            when shot.technique.name = 'Lob' then 'lob'
            when shot.technique.name in ('Volley', 'Half Volley', 'Overhead Kick') then 'volley'
            when shot.first_time then 'first_time'
        end as strike,
        under_pressure is true as is_under_pressure,
        coalesce(pass.aerial_won, shot.aerial_won, clearance.aerial_won, miscontrol.aerial_won)
            as won_header,
        pass.recipient,
        substitution.replacement,
        coalesce(player_off.permanent, false) as leaves_for_good,
        list_transform(tactics.lineup, lambda entry: entry.player) as lineup,
        list_transform(tactics.lineup, lambda entry: entry.position.name) as lineup_positions

    from source
    inner join named_files on source.file = named_files.file

),

mentions as (

    select
        file,
        team_id,
        unnest(coalesce(lineup, [replacement])) as person,
        true as is_listed
    from flattened
    where lineup is not null or replacement is not null
    union all
    select distinct
        file,
        team_id,
        unnest([player, recipient]) as person,
        false as is_listed
    from flattened

),

-- An id that no lineup has, or none at all, gives way to that of the listed player of that name.
people as (

    select
        file,
        team_id,
        person,
        {{ provider_key('statsbomb', 'coalesce(
            if(bool_or(is_listed), person.id, null),
            arg_max(person.id, (bool_or(is_listed), person.id)) over namesakes,
            person.name
        )') }} as player_id

    from mentions
    group by file, team_id, person
    window namesakes as (partition by file, team_id, coalesce(person.name, person.id))

)

select
    flattened.* exclude (player, replacement, recipient, lineup),
    actors.player_id,
    player.name as player_name,
    replacements.player_id as replacement_id,
    receivers.player_id as receiver_id,
    list_transform(lineup, lambda starter: starter.id) as lineup_ids,
    row_number() over (
        partition by flattened.file order by event_index, event_id, hash(flattened)
    )::integer as file_position
from flattened
{% for alias, column in [
    ('actors', 'player'), ('replacements', 'replacement'), ('receivers', 'recipient'),
] %}
    left join people as {{ alias }}
        on flattened.file = {{ alias }}.file
            and flattened.team_id = {{ alias }}.team_id
            and flattened.{{ column }} = {{ alias }}.person
{% endfor %}
