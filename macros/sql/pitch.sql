{% macro distance(dx, dy) -%}
    sqrt(({{ dx }}) * ({{ dx }}) + ({{ dy }}) * ({{ dy }}))
{%- endmacro %}


{% macro as_seen_by(point, axis, is_same_team) -%}
    if({{ is_same_team }}, {{ point }}, {{ {'x': 105, 'y': 68}[axis] }} - {{ point }})
{%- endmacro %}


{% macro match_moment(period_id, time_seconds) -%}
    ({{ period_id }} * 10000.0 + {{ time_seconds }})
{%- endmacro %}


{% macro clamp(value, low, high) -%}
    case when {{ value }} < {{ low }} then {{ low }} when {{ value }} > {{ high }} then {{ high }} else {{ value }} end
{%- endmacro %}


{% macro distance_to_goal(x, y) -%}
    {{ distance('105 - ' ~ x, y ~ ' - 34') }}
{%- endmacro %}


{% macro goal_mouth_angle(x, y) -%}
    atan2(7.32 * (105 - {{ x }}), (105 - {{ x }}) * (105 - {{ x }}) + ({{ y }} - 34) * ({{ y }} - 34) - 3.66 * 3.66)
{%- endmacro %}


{% macro is_in_spell(moment, spell) -%}
    {{ moment }} > {{ spell }}.after_moment and {{ moment }} <= {{ spell }}.until_moment
{%- endmacro %}


{% macro threat_grid() %}
    {{ return({'along': 16, 'across': 12}) }}
{% endmacro %}


{% macro threat_cell(x, y) -%}
    {%- set grid = threat_grid() -%}
    (
        least(floor({{ x }} * {{ grid.along }} / 105), {{ grid.along - 1 }}) * {{ grid.across }}
        + least(floor({{ y }} * {{ grid.across }} / 68), {{ grid.across - 1 }})
    )::integer
{%- endmacro %}


{% macro is_in_box(x, y) -%}
    ({{ x }} >= 88.5 and abs({{ y }} - 34) <= 20.16)
{%- endmacro %}


{% macro match_minute(starts_at_minute, time_seconds) -%}
    ({{ starts_at_minute }} + floor({{ time_seconds }} / 60) + 1)::smallint
{%- endmacro %}
