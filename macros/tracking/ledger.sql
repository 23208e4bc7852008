{#- The ledger records what each tracked model holds, and what that was built from. -#}
{% macro open_ledger() %}
    create schema if not exists ledger;
    {# `basis` covers all that affects every row: the code, and parents that have no parts. #}
    create table if not exists ledger.models (
        model varchar, basis varchar, shape varchar, column_names varchar[]
    );
    create table if not exists ledger.parts (model varchar, part varchar, inputs hugeint);
    create table if not exists ledger.fingerprints (
        model varchar, {{ part_keys() | join(' varchar, ') }} varchar, fingerprint hugeint
    );
    attach if not exists ':memory:' as scratch;
    {{ drop_retired_models() if execute }}
{% endmacro %}


{#- A model that was renamed or removed would otherwise keep its rows for good. -#}
{% macro drop_retired_models() %}
    {% set has_ledger = run_query("from duckdb_tables() where schema_name = 'ledger'") %}
    {% for id, name, kind in (run_query("
        select model, table_name, table_type from ledger.models
        inner join information_schema.tables on table_name = split_part(model, '.', 3)
        where model like 'model.pitchhouse.%' and table_catalog = current_database() and table_schema = 'main'
    ") if has_ledger else []) if id not in graph.nodes %}
        {% if not graph.nodes.values() | selectattr('alias', 'eq', name) | list %}
            drop {{ 'view' if kind == 'VIEW' else 'table' }} {{ name }};
        {% endif %}
        {{ forget(id) }}
    {% endfor %}
{% endmacro %}


{% macro forget(id) %}
    delete from ledger.models where model = '{{ id }}';
    delete from ledger.parts where model = '{{ id }}';
    delete from ledger.fingerprints where model = '{{ id }}';
{% endmacro %}


{% macro part_keys() %}
    {{ return(['file', 'match_id', 'snapshot_id']) }}
{% endmacro %}


{% macro start_entry(id, relation, view_code='') %}
    {{ forget(id) }}
    insert into ledger.models
    select
        '{{ id }}',
        getvariable('basis'),
        md5(concat(
            list(column_name || column_type)::varchar
            {#- A view that is never up to date must put those built on it out of date too. #}
            {%- if view_code %}, '{{ local_md5(view_code) }}', if(getvariable('basis') is null, uuid(), null){% endif %}
        )),
        list(column_name)
    from (describe {{ relation }});
{% endmacro %}


{% macro record_parts(id) %}
    delete from ledger.parts where model = '{{ id }}' and {{ in_batch('part') }};
    insert into ledger.parts
    select '{{ id }}', part, inputs from stale_parts where inputs is not null and {{ in_batch('part') }};
{% endmacro %}


{% macro record_fingerprints(id, relation, filter='true') %}
    delete from ledger.fingerprints where model = '{{ id }}' and {{ filter }};
    insert into ledger.fingerprints
    select '{{ id }}', {{ part_keys() | join(', ') }}, sum(row_hash)
    from (
        select *, {{ row_hash() }} as row_hash from {{ relation }} where {{ filter }}
        union all by name
        select {{ part_keys() | join(', ') }} from ledger.fingerprints where false
    )
    group by all;
{% endmacro %}


{% macro row_hash() -%}
    {#- One hash of many columns only XORs the last in, which a sum over rows could cancel. -#}
    hash(hash(*columns(*)))
{%- endmacro %}
