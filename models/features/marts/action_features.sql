{{ config(meta={'partition_by': 'match_id'}) }}

{% set earlier = range(1, setting('window_actions')) | list %}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

matches as (

    select * from {{ ref('input_matches') }}

),

score_spells as (

    select * from {{ ref('int_spadl__score_spells') }}

),

periods as (

    select * from {{ ref('int_spadl__periods') }}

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

pass_kinds as (

    select * from {{ ref('pass_kinds') }}

),

-- The suffix _a0 marks the action itself, _a1 the one before it, and so on.
coded as (

    select
        actions.match_id,
        actions.action_id,
        actions.team_id = matches.home_team_id as is_home,
        action_types.end_shows_intent,
        -- Providers record play differently, and the models must be able to tell them apart.
        matches.provider_number as provider_id_a0,
        actions.period_id,
        (periods.seconds_played_before + actions.time_seconds)::float as seconds_played,
        actions.time_seconds::float as time_seconds_a0,
        action_types.type_id::tinyint as type_id_a0,
        action_results.result_id::tinyint as result_id_a0,
        {{ outcome_id('action_types.type_id', 'action_results.result_id', 'actions.is_goal') }}
            as outcome_id_a0,
        bodyparts.bodypart_id::tinyint as bodypart_id_a0,
        pass_kinds.pass_kind_id::tinyint as pass_kind_id_a0,
        actions.start_x as start_x_a0,
        actions.start_y as start_y_a0,
        actions.end_x as end_x_a0,
        actions.end_y as end_y_a0,
        actions.is_on_target as is_on_target_a0,
        actions.is_lofted as is_lofted_a0,
        actions.is_through_ball as is_through_ball_a0,
        actions.is_counter_attack,
        actions.type_name = 'foul'
        and actions.start_x <= 16.5
        and abs(actions.start_y - 34) <= 20.16
            as is_foul_in_own_box,
        if(is_home, score_spells.home_goals, score_spells.away_goals)::tinyint as goals_for,
        if(is_home, score_spells.away_goals, score_spells.home_goals)::tinyint as goals_against

    from actions
    inner join matches on actions.match_id = matches.match_id
    inner join periods
        on actions.match_id = periods.match_id and actions.period_id = periods.period_id
    inner join score_spells
        on actions.match_id = score_spells.match_id
            and actions.action_id
            between score_spells.first_action_id and score_spells.last_action_id
    inner join action_types as recorded on actions.type_name = recorded.type_name
    inner join action_types on recorded.modelled_as = action_types.type_name
    inner join action_results on actions.result_name = action_results.result_name
    inner join bodyparts on actions.bodypart_name = bodyparts.bodypart_name
    inner join pass_kinds on actions.pass_kind = pass_kinds.pass_kind

),

-- Earlier actions are turned to the acting team's direction, and null at a period's start.
windowed as (

    select
        {% for n in earlier %}
            lag(is_home, {{ n }}) over in_period = is_home as is_same_team_a{{ n }},
            {% for column in [
                'time_seconds', 'type_id', 'result_id', 'bodypart_id', 'pass_kind_id',
                'is_lofted', 'is_through_ball'
            ] %}
                lag({{ column }}_a0, {{ n }}) over in_period as {{ column }}_a{{ n }},
            {% endfor %}
            {% for column in ['start_x', 'start_y', 'end_x', 'end_y'] %}
                {{ as_seen_by(
                    'lag(' ~ column ~ '_a0, ' ~ n ~ ') over in_period',
                    column[-1], 'is_same_team_a' ~ n
                ) }} as {{ column }}_a{{ n }},
            {% endfor %}
        {% endfor %}
        coded.*

    from coded
    window in_period as (partition by match_id, period_id order by action_id)

),

measured as (

    select
        match_id,
        action_id,
        * exclude (match_id, action_id, is_home, end_shows_intent),
        goals_for - goals_against as goal_difference,
        {% for n in [0] + earlier %}
            {{ distance_to_goal('start_x_a' ~ n, 'start_y_a' ~ n) }}::float
                as start_distance_a{{ n }},
            atan2(abs(start_y_a{{ n }} - 34), 105 - start_x_a{{ n }})::float
                as start_angle_a{{ n }},
            {{ distance_to_goal('end_x_a' ~ n, 'end_y_a' ~ n) }}::float as end_distance_a{{ n }},
            atan2(abs(end_y_a{{ n }} - 34), 105 - end_x_a{{ n }})::float as end_angle_a{{ n }},
            end_x_a{{ n }} - start_x_a{{ n }} as dx_a{{ n }},
            end_y_a{{ n }} - start_y_a{{ n }} as dy_a{{ n }},
            {{ distance('dx_a' ~ n, 'dy_a' ~ n) }}::float as movement_a{{ n }},
        {% endfor %}
        {% for n in earlier %}
            time_seconds_a0 - time_seconds_a{{ n }} as seconds_since_a{{ n }},
            start_x_a0 - end_x_a{{ n }} as gap_x_a{{ n }},
            start_y_a0 - end_y_a{{ n }} as gap_y_a{{ n }},
            {{ distance('gap_x_a' ~ n, 'gap_y_a' ~ n) }}::float as gap_a{{ n }},
        {% endfor %}
        {{ goal_mouth_angle('start_x_a0', 'start_y_a0') }}::float as goal_mouth_angle,
        -- The decision models' view of the end point: only where it shows the target.
        {% for column in ['end_x', 'end_distance', 'end_angle', 'dx', 'movement'] %}
            if(end_shows_intent, {{ column }}_a0, null)
                as intended_{{ column }},
        {% endfor %}

    from windowed

)

select * from measured
