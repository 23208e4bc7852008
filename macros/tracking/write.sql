{#- Stores one batch of `query` in a table. The first batch of a new table creates it. -#}
{% macro store_batch(id, relation, query, plan, batch, order_by=none) %}
    {% set rows = 'select * from (\n' ~ query ~ '\n) where ' ~ batch_filter(plan)
        ~ (' order by ' ~ order_by if order_by else '') %}
    {% if starts_afresh(plan, batch) %}
        create or replace table {{ relation }} as {{ rows }};
        {{ start_entry(id, relation) }}
    {% else %}
        delete from {{ relation }} where {{ batch_filter(plan) }};
        insert into {{ relation }} by name {{ rows }};
    {% endif %}
    {{ record_parts(id) if plan.key }}
{% endmacro %}


{% macro starts_afresh(plan, batch) %}
    {{ return(batch == 0 and not plan.is_current) }}
{% endmacro %}


{% macro batch_filter(plan) %}
    {{ return(in_batch(plan.key) if plan.is_narrowed else 'true') }}
{% endmacro %}


{#- Replaces the current model with a view, and commits. -#}
{% macro replace_with_view(query, holds_rows) %}
    {% call statement('main') %}
        {{ drop_existing() }}
        {{ distrust_outside_reads() if not holds_rows }}
        create view {{ this }} as {{ query }}
        ;
        {{ start_entry(model.unique_id, this, view_code='' if holds_rows else query) }}
        {{ record_fingerprints(model.unique_id, this) if holds_rows }}
    {% endcall %}
    {% do adapter.commit() %}
{% endmacro %}


{% macro drop_existing() %}
    {% set existing = load_cached_relation(this) %}
    {% if existing %} drop {{ existing.type }} if exists {{ existing }}; {% endif %}
{% endmacro %}
