{#- A view whose code the ledger knows, so that the tables built on it notice a change. -#}
{% materialization tracked_view, adapter='duckdb' %}
    {% set target_relation = this.incorporate(type='view') %}
    {% set existing = load_cached_relation(this) %}
    {% do run_all_hooks(pre_hooks) %}
    {% set plan = plan_work(
        model.unique_id,
        compiled_code,
        model.depends_on.nodes,
        from_scratch=not (existing and existing.is_view) or should_full_refresh(),
        reads_rows=false,
    ) %}
    {% if not plan.is_current %}
        {% call statement('main') %}
            {{ drop_existing() }}
            create view {{ target_relation }} as {{ compiled_code }}
            ;
            {{ start_entry(model.unique_id, target_relation, view_code=compiled_code) }}
        {% endcall %}
        {% do adapter.commit() %}
    {% endif %}
    {% do report_work(plan) %}
    {% do run_all_hooks(post_hooks) %}
    {{ return({'relations': [target_relation]}) }}
{% endmaterialization %}
