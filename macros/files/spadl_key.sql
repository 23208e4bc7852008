{% macro spadl_key(id) -%}
    {#- pandas writes the ids of a column with gaps as 12.0, and a spreadsheet as 12,0. -#}
    ('spadl:' || regexp_replace({{ id }}, '^(\d+)[.,]0+$', '\1'))
{%- endmacro %}
