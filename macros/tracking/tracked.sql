{#- A table that is rebuilt only where its code or the content of its inputs has changed.
    With `meta.partition_by`, the unchanged model runs on one batch of stale parts at a time.
    Rows and their ledger entries commit together, so an interrupted build resumes. -#}
{% materialization tracked, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% do run_all_hooks(pre_hooks) %}
    {% do print(config.meta_get('progress')) if flags.QUIET and config.meta_get('progress') %}

    {% if is_shard_input() %}
        {% do stand_in_for_model('from supplied.' ~ model.name, 'supplied') %}
    {% elif var('spark_master') and spark_job_of(model) %}
        {% do stand_in_for_model(rows_from_spark(), 'from Spark') %}
    {% else %}
        {% set key = config.meta_get('partition_by') %}
        {% set plan = plan_table(key) %}
        {% for batch in range(plan.batches) %}
            {% set code = code_for_batch(plan, batch) if key else compiled_code %}
            {# dbt lets only a materialization itself run Python. #}
            {% if model.language == 'python' %}
                {% set staged = api.Relation.create('scratch', 'main', this.identifier) %}
                {% call statement('python', language='python', auto_begin=false) -%}
{{ py_write_table(false, staged, code) }}
                {%- endcall %}
                {% call statement('main') %}
                    {{ batch_statements('from ' ~ staged, plan, batch) }}
                {% endcall %}
                {% do adapter.commit() %}
                {% do run_query('drop table ' ~ staged) %}
            {% elif reads_json_files() %}
                {% call statement('main', language='python', auto_begin=false) -%}
{{ with_plain_json_errors(batch_statements(code, plan, batch)) }}
                {%- endcall %}
            {% else %}
                {% call statement('main') %}{{ batch_statements(code, plan, batch) }}{% endcall %}
                {% do adapter.commit() %}
            {% endif %}
        {% endfor %}
        {% do report_work(plan) %}
    {% endif %}

    {% do run_all_hooks(post_hooks) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{% macro plan_table(key) %}
    {% set existing = load_cached_relation(this) %}
    {% set library = run_query('select library_digest(' ~ as_literal(model.raw_code) ~ ')')[0][0]
        if model.language == 'python' else '' %}
    {{ return(plan_work(
        model.unique_id,
        compiled_code ~ library ~ key,
        model.depends_on.nodes,
        key,
        from_scratch=not (existing and existing.is_table) or should_full_refresh(),
    )) }}
{% endmacro %}


{% macro batch_statements(query, plan, batch) %}
    {% if starts_afresh(plan, batch) %}
        {% do get_assert_columns_equivalent(compiled_code) if config.get('contract').enforced %}
        {{ drop_existing() }}
        {{ distrust_outside_reads() }}
    {% endif %}
    {{ store_batch(model.unique_id, this, query, plan, batch) }}
    {{ record_fingerprints(model.unique_id, this, batch_filter(plan)) }}
{% endmacro %}


{% macro report_work(plan) %}
    {% set key = plan.key %}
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
