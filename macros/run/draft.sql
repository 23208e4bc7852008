{#- The statements that bring a copy of the published file up to date, or write a new one where
    there is none to trust. -#}
{% macro write_draft(nodes) %}
    {% set draft = run_query("
        select draft.* from (
            select start_draft(any_value(basis)) as draft from ledger.models where model = 'draft'
        )
    ")[0] %}
    {% call statement('open_draft', auto_begin=false) %}
        {# Until this draft is finished, the ledger describes no file. #}
        delete from ledger.models where model {{ "= 'draft'" if draft.is_copy else "like 'draft%'" }};
        {# The oldest stable format, so that the DuckDB 1.x inside BI drivers opens it. #}
        attach {{ as_literal(draft.path) }} as draft (storage_version 'v1.0.0');
    {% endcall %}
    {{ drop_all_but(nodes) }}
    create schema if not exists draft.stored;
    create or replace table draft.warehouse_format as select format_version() as format_version;
    comment on table draft.warehouse_format is 'One row: the version of this file''s layout.';
    comment on column draft.warehouse_format.format_version is 'A build refuses one it does not know.';
    {% set columns = run_query("
        select concat_ws('.', schema_name, table_name, lower(column_name)) from duckdb_columns()
        where database_name = current_database() and not internal
    ").columns[0].values() %}
    {# Nodes come in build order, so a view's tables exist before it does. #}
    {% for node in nodes %}
        {% set described = comments(node, columns) %}
        {{ draft_view(node, described) if is_published_view(node) else draft_table(node, described) }}
    {% endfor %}
    checkpoint draft;
    detach draft;
    insert into ledger.models (model, basis) values ('draft', draft_digest());
{% endmacro %}


{% macro is_published_view(node) %}
    {{ return(node.config.meta.publish_as == 'view') }}
{% endmacro %}


{% macro published_name(node) -%}
    draft.{{ 'stored' if 'stored' in node.tags else 'main' }}.{{ node.name }}
{%- endmacro %}


{% macro drop_all_but(nodes) %}
    {% set wanted = [] %}
    {% for node in nodes if not is_published_view(node) %}
        {% do wanted.append(published_name(node)) %}
    {% endfor %}
    {% for name, kind in run_query("
        select concat_ws('.', table_catalog, table_schema, table_name), table_type
        from information_schema.tables where table_catalog = 'draft'
    ") if kind == 'VIEW' or name not in wanted %}
        drop {{ 'view' if kind == 'VIEW' else 'table' }} {{ name }};
        delete from ledger.models where model = {{ as_literal(name) }};
    {% endfor %}
{% endmacro %}


{% macro draft_view(node, described) %}
    create view {{ published_name(node) }} as
    {{ node.compiled_code.replace(node.relation_name.rpartition('.')[0] ~ '.', '') }}
    ;
    {{ described }}
{% endmacro %}


{% macro draft_table(node, described) %}
    {% set name, key, order_by = published_name(node), node.config.meta.partition_by, node.config.meta.order_by %}
    {% set plan = plan_work(name, described ~ order_by ~ key, [node.unique_id], key or none) %}
    {{ plan.query if plan.batches }}
    {% for batch in range(plan.batches) %}
        {{ choose_batch(batch) if key }}
        {{ store_batch(name, name, 'from ' ~ node.relation_name, plan, batch, order_by) }}
        {{ described if starts_afresh(plan, batch) }}
    {% endfor %}
{% endmacro %}


{% macro comments(node, columns) %}
    {% set name = published_name(node) %}
    comment on {{ 'view' if is_published_view(node) else 'table' }} {{ name }}
    is {{ as_literal(node.description | trim) }};
    {% for column in node.columns.values() %}
        {% if [node.schema, node.alias, column.name | lower] | join('.') in columns %}
            comment on column {{ name }}."{{ column.name | replace('"', '""') }}"
            is {{ as_literal(column.description | trim) }};
        {% else %}
            {% do print('The YAML of ' ~ node.name ~ ' describes a column that it lacks: ' ~ column.name) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
