{% macro read_json_files(source, kind, columns) %}
    {%- set files = ref('source_files') -%}
    {%- set rows = [] -%}
    {%- if execute and load_relation(files) -%}
        {%- set rows = run_query(
            'select file, path_pattern from ' ~ files ~ ' where source = ' ~ as_literal(source)
            ~ ' and kind = ' ~ as_literal(kind) ~ ' order by file'
        ) -%}
    {%- endif -%}
    (
        select
            {%- for name, type in columns.items() %}
            null::{{ type }} as "{{ name }}",
            {%- endfor %}
            null::bigint as ordinality,
            null::varchar as file
        where false
        {%- for row in rows %}
        union all
        select *, {{ as_literal(row.file) }}
        from read_json({{ as_literal(row.path_pattern) }}, format = 'array', columns = {{ columns }})
        with ordinality
        {%- endfor %}
    )
{%- endmacro %}
