{% macro union_providers(model_name, only=none) -%}
    {% for connector in only or ['wyscout', 'statsbomb', 'kloppy', 'spadl'] -%}
        select * from {{ ref(model_name.replace('*', connector)) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
{%- endmacro %}
