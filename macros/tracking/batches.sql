{#- Parts are built this many at a time, which bounds memory whatever the warehouse's size. -#}
{% macro batch_size() %}
    {{ return(env_var('PITCHHOUSE_BATCH', 2000) | int) }}
{% endmacro %}


{% macro choose_batch(number) %}
    set variable batch = (
        select coalesce(list(part order by part), []) from stale_parts where batch = {{ number }}
    );
{% endmacro %}


{% macro in_batch(column) -%}
    {#- The range is implied, but only it lets a scan skip the other rows' columns. -#}
    {{ column }} between getvariable('batch')[1] and getvariable('batch')[-1]
    and {{ column }} in getvariable('batch')
{%- endmacro %}


{#- Chooses the batch, and returns the node's code with each parent that has the key narrowed to it. -#}
{% macro code_for_batch(plan, batch) %}
    {% set narrowed = {} %}
    {% call statement('batch', auto_begin=false) %}
        {{ choose_batch(batch) }}
        {% for id in plan.keyed_parents if plan.is_narrowed %}
            {% set parent = graph.nodes[id] %}
            {% do narrowed.update({parent.relation_name: 'temp.' ~ parent.alias}) %}
            create or replace temp view {{ parent.alias }} as
            from {{ parent.relation_name }} where {{ in_batch(plan.key) }};
        {% endfor %}
    {% endcall %}
    {# read_json_files names the batch's files, which were unknown when dbt compiled the model. #}
    {% set is_python = model.language == 'python' %}
    {% set code = namespace(text=render(model.raw_code) if reads_json_files() else compiled_code) %}
    {% for whole, part in narrowed.items() %}
        {% set spelling = tojson(resolve_model_name(whole))[1:-1] if is_python else whole %}
        {% set code.text = code.text.replace(spelling, part) %}
    {% endfor %}
    {{ return(code.text) }}
{% endmacro %}
