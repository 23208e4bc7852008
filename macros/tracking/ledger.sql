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
{% endmacro %}


{% macro part_keys() %}
    {{ return(['file', 'match_id', 'snapshot_id']) }}
{% endmacro %}


{% macro start_entry(id, relation, view_code='') %}
    {% for table in ['models', 'parts', 'fingerprints'] %}
        delete from ledger.{{ table }} where model = '{{ id }}';
    {% endfor %}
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
