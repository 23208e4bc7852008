{% macro strength_sources() -%}
    {%- set chosen = setting('strength_source') -%}
    {{ as_list_literal(['spi', 'own'] if chosen == 'auto' else [chosen]) }}
{%- endmacro %}
