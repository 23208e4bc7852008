{% macro spadl_key(id) -%}
    ('spadl:' || {{ plain_id(id) }})
{%- endmacro %}
