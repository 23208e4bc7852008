{#- Under `dbt build`, a test with `meta.partition_by` skips the parts that it has already passed,
    until its code or their content changes. `dbt test` always reads every row. -#}
{% materialization test, adapter='duckdb' %}
    {% set key = config.meta_get('partition_by') %}
    {% if not key or flags.WHICH != 'build' or should_store_failures() %}
        {{ return(materialization_test_default()) }}
    {% endif %}

    {% set id = model.unique_id %}
    {% set plan = plan_work(id, compiled_code, model.depends_on.nodes, key, from_scratch=should_full_refresh()) %}
    {% for batch in range([plan.batches, 1] | max) %}
        {% set code = code_for_batch(plan, batch) %}
        {% call statement('main', fetch_result=true, auto_begin=false) %}
            {{ get_test_sql(code, config.get('fail_calc'), config.get('warn_if'), config.get('error_if'), config.get('limit')) }}
        {% endcall %}
        {% set failures, should_warn, should_error = load_result('main').data[0] %}
        {% if failures or should_warn or should_error or not plan.batches %}
            {% break %}
        {% endif %}
        {% call statement('record') %}
            {{ start_entry(id, 'select 1') if starts_afresh(plan, batch) }}
            {{ record_parts(id) }}
        {% endcall %}
        {% do adapter.commit() %}
    {% endfor %}
    {{ return({'relations': []}) }}
{% endmaterialization %}
