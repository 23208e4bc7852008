{#- Reads the current batch of files, so it serves only models with `partition_by: file`. -#}
{% macro read_json_files(source, kind, columns, numbered=false, format='auto') %}
    {%- set files = ref('stg_files__checked') -%}
    {%- set rows = [] -%}
    {%- if execute and load_relation(files) -%}
        {#- `dbt show` runs a model's code by itself, so no batch is chosen. -#}
        {%- set wanted = 'true' if flags.WHICH == 'show' else in_batch('file') -%}
        {%- set rows = run_query(
            'select file, path_pattern from ' ~ files ~ ' where source = ' ~ as_literal(source)
            ~ ' and kind = ' ~ as_literal(kind) ~ ' and ' ~ wanted ~ ' order by file'
        ) -%}
    {%- endif -%}
    (
        select
            {%- for name, type in columns.items() %}
            null::{{ type }} as "{{ name }}",
            {%- endfor %}
            {{ 'null::bigint as ordinality,' if numbered }}
            null::varchar as file
        where false
        {%- if rows %}
        {{ json_readers(rows, files, columns, numbered, format) }}
        {%- else %}
        {#- This puts the reader in the compiled code, by which the ledger knows of a change. #}
        /* With files:
        {{ json_readers([{'file': source, 'path_pattern': kind}], files, columns, numbered, format) }}
        */
        {%- endif %}
    )
{%- endmacro %}


{% macro json_readers(rows, files, columns, numbered, format) %}
    {%- set options -%}
        format = '{{ format }}', columns = {{ columns }}, hive_partitioning = false
        {%- if format != 'auto' %}, maximum_object_size = 100000000{% endif -%}
    {%- endset -%}
    {%- if numbered %}
        {#- One reader for all files would number their records on a single thread. #}
        {%- for row in rows %}
        union all
        select *, {{ as_literal(row.file) }}
        from read_json({{ as_literal(row.path_pattern) }}, {{ options }}) with ordinality
        {%- endfor %}
    {%- else %}
        union all
        select records.* exclude (filename), files.file
        from read_json(
            [{% for row in rows %}{{ as_literal(row.path_pattern) }}, {% endfor %}],
            {{ options }}, filename = true
        ) as records
        inner join {{ files }} as files on records.filename = files.path
    {%- endif %}
{%- endmacro %}


{#- Jinja cannot catch an error, so the statements run as a Python job that restates DuckDB's. -#}
{% macro with_plain_json_errors(statements) %}
from pitchhouse.ingest.json_errors import run_reading_files

dbtObj = materialize = lambda *_: None
model = lambda _, session: run_reading_files(session, {{ '%r' % (statements | string) }})
{% endmacro %}


{% macro reads_json_files() %}
    {{ return('macro.pitchhouse.read_json_files' in model.depends_on.macros) }}
{% endmacro %}
