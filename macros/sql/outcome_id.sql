{% macro outcome_id(type_id, result_id, is_goal) -%}
    if({{ is_goal }}, 200, {{ result_id }} * 32 + {{ type_id }})::smallint
{%- endmacro %}
