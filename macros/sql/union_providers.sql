{#- Each staging folder, and the parts of the input layer that its files have nothing for. -#}
{% macro providers() %}
    {{ return({
        'wyscout': {'lacks': []},
        'statsbomb': {'lacks': []},
        'kloppy': {'lacks': ['events_repeated', 'issues']},
        'spadl': {'lacks': ['lineups']},
    }) }}
{% endmacro %}


{% macro union_providers(model_name) -%}
    {% for name, provider in providers().items() if model_name.split('__')[1] not in provider.lacks -%}
        select * from {{ ref(model_name.replace('*', name)) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
{%- endmacro %}
