{% macro expected_goals(attacker, defender, venue) -%}
    exp(
        {{ attacker }}.level + {{ venue }} * {{ attacker }}.home_advantage
        + {{ attacker }}.attack - {{ defender }}.defence
    )
{%- endmacro %}


{#- At this scale, Poisson goals give about the share of points that the gap in Elo predicts. -#}
{% macro goals_from_elo(gap, venue) -%}
    1.3 * exp({{ clamp(gap, -800, 800) }} / 440 + 0.13 * {{ venue }})
{%- endmacro %}
