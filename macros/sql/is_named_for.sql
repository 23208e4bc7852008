{% macro is_named_for(role, when_unset) -%}
    {%- set competitions, seasons = setting(role ~ '_competitions'), setting(role ~ '_seasons') -%}
    (
        {{ 'true' if competitions or seasons or when_unset else 'false' }}
        {%- if competitions %} and competition_id in {{ as_literals(competitions) }}{% endif %}
        {%- if seasons %} and season_id in {{ as_literals(seasons) }}{% endif %}
    )
{%- endmacro %}
