{% macro expected_goals(attacker, defender, venue) -%}
    exp(
        {{ attacker }}.level + {{ venue }} * {{ attacker }}.home_advantage
        + {{ attacker }}.attack - {{ defender }}.defence
    )
{%- endmacro %}
