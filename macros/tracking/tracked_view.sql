{#- A view whose code the ledger knows, so that the tables built on it notice a change. -#}
{% materialization tracked_view, adapter='duckdb' %}
    {% set existing = load_cached_relation(this) %}
    {% do run_all_hooks(pre_hooks) %}
    {% set plan = plan_work(
        model.unique_id,
        compiled_code,
        model.depends_on.nodes,
        from_scratch=not (existing and existing.is_view) or should_full_refresh(),
        reads_rows=false,
    ) %}
    {% do replace_with_view(compiled_code, holds_rows=false) if not plan.is_current %}
    {% do report_work(plan) %}
    {% do run_all_hooks(post_hooks) %}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}
