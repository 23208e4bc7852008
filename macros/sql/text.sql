{% macro as_literal(text) -%}
    '{{ text | string | replace("'", "''") }}'
{%- endmacro %}


{% macro as_literals(texts) -%}
    ({% for text in texts %}{{ as_literal(text) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}


{% macro plain_id(id) -%}
    {#- pandas writes the ids of a column with gaps as 12.0, and a spreadsheet as 12,0 or 1,000. -#}
    case
        when not (contains({{ id }}, '.') or contains({{ id }}, ',')) then {{ id }}
        when regexp_full_match({{ id }}, '\d{1,3}(,\d{3})+') then replace({{ id }}, ',', '')
        else regexp_replace({{ id }}, '^(\d+)[.,]0+$', '\1')
    end
{%- endmacro %}


{% macro provider_key(provider, id) -%}
    {#- Providers write 0 or "null" for nobody. -#}
    nullif(nullif('{{ provider }}:' || {{ plain_id('(' ~ id ~ ')') }}, '{{ provider }}:0'), '{{ provider }}:null')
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
