{% macro embedded_records(fields, records) -%}
    select
        {%- for name, type in fields.items() %}
        record {{ '->' if type == 'json' else '->>' }} '{{ name }}',
        {%- endfor %}
        1 as ordinality,
        file
    from (select file, unnest({{ records }}) as record from {{ ref('base_wyscout__match_files') }})
    where json_type(record) = 'OBJECT'
{%- endmacro %}
