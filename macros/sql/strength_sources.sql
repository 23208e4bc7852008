{% macro strength_sources() -%}
    {%- set chosen = setting('strength_source') -%}
    {{ as_literals(['odds', 'spi', 'elo', 'own'] if chosen == 'auto' else [chosen]) }}
{%- endmacro %}
