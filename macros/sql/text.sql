{% macro as_literal(text) -%}
    '{{ text | string | replace("'", "''") }}'
{%- endmacro %}


{% macro as_literals(texts) -%}
    ({% for text in texts %}{{ as_literal(text) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}


{% macro provider_key(provider, id) -%}
    {#- A file that went through pandas may spell an id 12.0. -#}
    ('{{ provider }}:' || nullif(nullif(split_part({{ id }}, '.', 1), '0'), 'null'))
{%- endmacro %}


{% macro decode_escapes(name) -%}
    {#- Re-read the text as JSON with its \uXXXX escapes made live, and drop soft hyphens. -#}
    nullif(trim(replace(
        coalesce(
            try(regexp_replace(to_json({{ name }}), '\\(\\u[0-9a-fA-F]{4})', '\1', 'g') ->> '$'),
            {{ name }}
        ),
        chr(173),
        ''
    )), '')
{%- endmacro %}


{% macro searchable(name) -%}
    {#- strip_accents leaves the letters that are not a plain one with a mark. -#}
    replace(replace(replace(replace(
        translate(strip_accents(lower({{ name }})), 'øłđðı', 'olddi'),
        'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th')
{%- endmacro %}
