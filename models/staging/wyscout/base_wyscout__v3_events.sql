{{ config(meta={'partition_by': 'file'}) }}

with

events as (

    select * from {{ ref('base_wyscout__match_file_events') }}
    where is_v3

),

v3_types as (

    select * from {{ ref('wyscout_v3_types') }}

),

goal_zones as (

    select * from {{ ref('wyscout_goal_zones') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

parsed as (

    select
        file,
        ordinality::integer as file_position,
        event ->> 'id' as event_id,
        event ->> 'matchId' as raw_match_id,
        event ->> '$.team.id' as raw_team_id,
        event ->> '$.player.id' as raw_player_id,
        event ->> '$.type.primary' as primary_type,
        coalesce(json_extract_string(event, '$.type.secondary[*]'), [])
        || [event ->> '$.infraction.type', event ->> '$.pass.height'] as details,
        case upper(event ->> 'matchPeriod')
            when '1H' then 1 when '2H' then 2 when 'P' then 5
            when 'E1' then 3 when '1E' then 3 when 'E2' then 4 when '2E' then 4
        end::tinyint as period_id,
        epoch(try_cast(event ->> 'matchTimestamp' as interval)) as match_seconds,
        event ->> '$.shot.goalZone' as goal_zone,
        event ->> '$.shot.bodyPart' as body_part,
        event ->> '$.pass.recipient.id' as raw_receiver_id,
        event ->> '$.infraction.opponent.id' as raw_opponent_id,
        try_cast(event ->> '$.shot.xg' as float) as provider_xg,
        {% for name, path in {
            'is_goal': 'shot.isGoal',
            'is_on_target': 'shot.onTarget',
            'is_accurate': 'pass.accurate',
            'is_take_on': 'groundDuel.takeOn',
            'kept_ball': 'groundDuel.keptPossession',
            'won_ball': 'groundDuel.recoveredPossession',
            'stopped_attack': 'groundDuel.stoppedProgress',
            'won_header': 'aerialDuel.firstTouch',
            'is_yellow': 'infraction.yellowCard',
            'is_red': 'infraction.redCard',
        }.items() %}
            try_cast(event ->> '$.{{ path }}' as boolean) as {{ name }},
        {% endfor %}
        try_cast(event ->> '$.location.x' as float) as first_x,
        try_cast(coalesce(
            event ->> '$.pass.endLocation.x',
            if(
                primary_type in ('pass', 'duel'),
                null,
                event ->> '$.carry.endLocation.x'
            ),
            if(primary_type = 'shot_against', event ->> '$.location.x', null)
        ) as float) as second_x,
        try_cast(event ->> '$.location.y' as float) as first_y,
        try_cast(coalesce(
            event ->> '$.pass.endLocation.y',
            if(
                primary_type in ('pass', 'duel'),
                null,
                event ->> '$.carry.endLocation.y'
            ),
            if(primary_type = 'shot_against', event ->> '$.location.y', null)
        ) as float) as second_y

    from events

),

coded as (

    select
        parsed.*,
        v3_types.code,
        goal_zones.tag as goal_zone_tag,
        -- The clock runs on from 45 in the second half.
        if(parsed.period_id = 5, 0, parsed.match_seconds - 60 * period_rules.starts_at_minute)
            as time_seconds

    from parsed
    left join v3_types
        on parsed.primary_type = v3_types.primary_type
            and (v3_types.detail is null or list_contains(parsed.details, v3_types.detail))
    left join goal_zones on parsed.goal_zone = goal_zones.v3_zone
    left join period_rules on parsed.period_id = period_rules.period_id
    window
        by_precedence as (
            partition by parsed.file, parsed.file_position order by v3_types.precedence
        )
    qualify row_number() over by_precedence = 1

),

-- Restated in version 2's codes and tags, so that one set of rules converts both.
tagged as (

    select
        file,
        file_position,
        event_id,
        coalesce(
            {{ provider_key('wyscout', 'raw_match_id') }},
            error(file || ': event ' || file_position || ' has no matchId')
        ) as match_id,
        {{ provider_key('wyscout', 'raw_team_id') }} as team_id,
        {{ provider_key('wyscout', 'raw_player_id') }} as player_id,
        period_id,
        time_seconds,
        code,
        primary_type as v3_type,
        coalesce(is_accurate, is_on_target, kept_ball, won_ball or stopped_attack) as is_success,
        list_filter([
            {% for name, condition in {
                'goal': "is_goal or list_has_any(details, ['goal', 'conceded_goal'])",
                'own_goal': "primary_type = 'own_goal'",
                'left_foot': "body_part = 'left_foot'",
                'right_foot': "body_part = 'right_foot'",
                'head_or_body': "body_part = 'head_or_other'",
                'take_on_left': "is_take_on",
                'won': "coalesce(won_ball, kept_ball, won_header)",
                'lost': "not coalesce(won_ball, kept_ball, won_header)",
                'high': "'high' in details",
                'through': "'through_pass' in details",
                'fair_play': "primary_type = 'fairplay'",
                'interception': "primary_type = 'interception' or 'interception' in details",
                'sliding': "'sliding_tackle' in details",
                'red': "is_red or 'red_card' in details",
                'yellow': "is_yellow or 'yellow_card' in details",
                'second_yellow': "is_red and is_yellow",
                'accurate': "is_success",
                'not_accurate': "not is_success",
                'blocked': "goal_zone = 'bc' or list_has_any(details, ['blocked', 'cross_blocked'])",
            }.items() %}
                if({{ condition }}, {{ wyscout_tags()[name] }}, null),
            {% endfor %}
            goal_zone_tag
        ], lambda tag: tag is not null)::integer[] as tags,
        first_x,
        first_y,
        second_x,
        second_y,
        {{ provider_key('wyscout', 'raw_receiver_id') }} as receiver_id,
        {{ provider_key('wyscout', 'raw_opponent_id') }} as opponent_id,
        provider_xg

    from coded

)

select * exclude (is_success) from tagged
