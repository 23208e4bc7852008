{#- A table that is rebuilt only where its code or the content of its inputs has changed.
    With `meta.partition_by`, the unchanged model runs on one batch of stale parts at a time.
    Rows and their ledger entries commit together, so an interrupted build resumes. -#}
{% materialization tracked, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set target_relation = this.incorporate(type='table') %}
    {% do run_all_hooks(pre_hooks) %}

    {% set supplied = supplied_rows() %}
    {% if supplied %}
        {% do take_supplied_rows(target_relation, supplied) %}
    {% else %}
        {% set key = config.meta_get('partition_by') %}
        {% set plan = plan_table(key) %}
        {% for batch in range(plan.batches) %}
            {% set code = code_for_batch(plan, key, batch) %}
            {% set staged = none %}
            {% if model.language == 'python' %}
                {# dbt lets only a materialization itself run Python. #}
                {% set staged = api.Relation.create('scratch', 'main', this.identifier) %}
                {% call statement('python', language='python', auto_begin=false) -%}
{{ py_write_table(false, staged, code) }}
                {%- endcall %}
            {% endif %}
            {% do write_batch(target_relation, 'from ' ~ staged if staged else code, key, plan, batch) %}
            {% do run_query('drop table ' ~ staged) if staged %}
        {% endfor %}
        {% do report_work(plan, key) %}
    {% endif %}

    {% do run_all_hooks(post_hooks) %}
    {{ return({'relations': [target_relation]}) }}
{% endmaterialization %}


{% macro plan_table(key) %}
    {% set existing = load_cached_relation(this) %}
    {% set library = run_query('select library_digest()')[0][0] if model.language == 'python' else '' %}
    {{ return(plan_work(
        model.unique_id,
        compiled_code ~ library ~ key,
        model.depends_on.nodes,
        key,
        from_scratch=not (existing and existing.is_table) or should_full_refresh() or 'volatile' in model.tags,
    )) }}
{% endmacro %}


{% macro takes_every_part(plan) %}
    {{ return(not plan.is_current and plan.batches == 1) }}
{% endmacro %}


{#- The model's code, with each parent that has the key narrowed to the batch. -#}
{% macro code_for_batch(plan, key, batch) %}
    {% if not key %}
        {{ return(compiled_code) }}
    {% endif %}
    {% set narrowed = {} %}
    {% call statement('batch', auto_begin=false) %}
        {{ choose_batch(batch) }}
        {% for id in plan.keyed_parents if not takes_every_part(plan) %}
            {% set parent = graph.nodes[id] %}
            {% do narrowed.update({parent.relation_name: 'temp.' ~ parent.alias}) %}
            create or replace temp view {{ parent.alias }} as
            from {{ parent.relation_name }} where {{ in_batch(key) }};
        {% endfor %}
    {% endcall %}
    {# read_json_files names the batch's files, which were unknown when dbt compiled the model. #}
    {% set is_python = model.language == 'python' %}
    {% set code = namespace(text=render(model.raw_code) if key == 'file' and not is_python else compiled_code) %}
    {% for whole, part in narrowed.items() %}
        {% set spelling = tojson(resolve_model_name(whole))[1:-1] if is_python else whole %}
        {% set code.text = code.text.replace(spelling, part) %}
    {% endfor %}
    {{ return(code.text) }}
{% endmacro %}


{% macro write_batch(relation, query, key, plan, batch) %}
    {% set filter = in_batch(key) if key and not takes_every_part(plan) else 'true' %}
    {% set rows = 'select * from (\n' ~ query ~ '\n) where ' ~ filter %}
    {% set is_new = batch == 0 and not plan.is_current %}
    {% do get_assert_columns_equivalent(compiled_code) if is_new and config.get('contract').enforced %}
    {% call statement('main') %}
        {% if is_new %}
            {{ drop_existing() }}
            create table {{ relation }} as {{ rows }};
            {{ start_entry(model.unique_id, relation) }}
        {% else %}
            delete from {{ relation }} where {{ filter }};
            insert into {{ relation }} by name {{ rows }};
        {% endif %}
        {{ record_fingerprints(model.unique_id, relation, filter) }}
        {{ record_parts(model.unique_id) if key }}
    {% endcall %}
    {% do adapter.commit() %}
{% endmacro %}


{% macro drop_existing() %}
    {% set existing = load_cached_relation(this) %}
    {% if existing %} drop {{ existing.type }} if exists {{ existing }}; {% endif %}
{% endmacro %}


{% macro report_work(plan, key=none) %}
    {% set parts = plan.stale_parts ~ ' by ' ~ key if key else 'OK' %}
    {% do store_raw_result('main', code='OK', message=parts if plan.batches else 'up to date', rows_affected=plan.stale_parts if key else plan.batches) %}
{% endmacro %}


{#- Batches commit one by one, so no transaction spans the model and its hooks. -#}
{% macro run_all_hooks(hooks) %}
    {% for hook in hooks %}
        {% set sql = render(hook.sql) | trim %}
        {% if sql %}
            {% call statement('hook', auto_begin=false) %}{{ sql }}{% endcall %}
        {% endif %}
    {% endfor %}
{% endmacro %}
