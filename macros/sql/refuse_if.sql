{#- A filter that passes every row, or stops the build with a message for the user. -#}
{% macro refuse_if(condition, message) -%}
    if({{ condition }}, error(format({{ as_literal(message) }}{{ ', ' if varargs }}{{ varargs | join(', ') }})), true)
{%- endmacro %}
