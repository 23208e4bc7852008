{% macro tier_means() -%}
    sum(if(tier = 'low', actions, 0))::integer as low_actions,
    {{ exact_sum("if(tier = 'low', vaep_value, null)") }}
    / sum(if(tier = 'low', actions, 0)) as low_value,
    {{ exact_sum("if(tier = 'low', decision_value, null)") }}
    / sum(if(tier = 'low', actions, 0)) as low_decision_value,
    sum(if(tier = 'medium', actions, 0))::integer as medium_actions,
    {{ exact_sum("if(tier = 'medium', vaep_value, null)") }}
    / sum(if(tier = 'medium', actions, 0)) as medium_value,
    {{ exact_sum("if(tier = 'medium', decision_value, null)") }}
    / sum(if(tier = 'medium', actions, 0)) as medium_decision_value,
    sum(if(tier = 'high', actions, 0))::integer as high_actions,
    {{ exact_sum("if(tier = 'high', vaep_value, null)") }}
    / sum(if(tier = 'high', actions, 0)) as high_value,
    {{ exact_sum("if(tier = 'high', decision_value, null)") }}
    / sum(if(tier = 'high', actions, 0)) as high_decision_value,
{%- endmacro %}


{% macro has_enough_to_cluster() -%}
    minutes >= 450 and least(low_actions, medium_actions, high_actions) >= 30
{%- endmacro %}
