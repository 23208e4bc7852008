{% macro tier_means() -%}
    {% for tier in ['low', 'medium', 'high'] %}
        sum(if(tier = '{{ tier }}', actions, 0))::integer as {{ tier }}_actions,
        {% for value, name in [('vaep_value', 'value'), ('decision_value', 'decision_value')] %}
            {{ exact_sum("if(tier = '" ~ tier ~ "', " ~ value ~ ', null)') }}
            / sum(if(tier = '{{ tier }}', actions, 0)) as {{ tier }}_{{ name }},
        {% endfor %}
    {% endfor %}
{%- endmacro %}


{% macro has_enough_to_cluster() -%}
    minutes >= 450 and least(low_actions, medium_actions, high_actions) >= 30
{%- endmacro %}
