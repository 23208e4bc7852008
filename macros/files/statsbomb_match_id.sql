{% macro statsbomb_match_id() -%}
    {#- StatsBomb's events do not name their match: the file's name does. -#}
    'statsbomb:' || coalesce(
        nullif(regexp_extract(file, '/[^/\d]*(\d+)[^/]*$', 1), ''),
        error(file || ' must be named for its match id, such as 3788741.json')
    )
{%- endmacro %}
