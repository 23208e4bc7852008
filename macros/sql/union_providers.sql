{% macro union_providers(model_name) -%}
    {% for provider in ['wyscout'] -%}
        select * from {{ ref(model_name.replace('*', provider)) }}
        {{ 'union all by name' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
