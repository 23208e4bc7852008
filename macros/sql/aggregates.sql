{% macro exact_sum(value) -%}
    sum(({{ value }})::decimal(18, 10))::double
{%- endmacro %}


{% macro exact_avg(value) -%}
    avg(({{ value }})::decimal(18, 10))::double
{%- endmacro %}


{% macro scale_between(value, low, high) -%}
    coalesce(
        ({{ clamp(value, low, high) }} - {{ low }}) / nullif({{ high }} - {{ low }}, 0),
        0.5
    )
{%- endmacro %}
