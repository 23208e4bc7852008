{% macro strength_sources() -%}
    {%- set chosen = setting('strength_source') -%}
    {{ as_literals(['spi', 'own'] if chosen == 'auto' else [chosen]) }}
{%- endmacro %}
