{% macro exact_sum(value) -%}
    sum(({{ value }})::decimal(18, 10))::double
{%- endmacro %}


{% macro exact_avg(value) -%}
    avg(({{ value }})::decimal(18, 10))::double
{%- endmacro %}


{% macro per_90(value, minutes) -%}
    {{ exact_sum(value) }} * 90 / {{ exact_sum(minutes) }}
{%- endmacro %}


{% macro share_of_places(after, last) -%}
    coalesce(list_sum(list_slice(simulations.position_counts, {{ after }} + 1, {{ last }})), 0) / seasons_counted
{%- endmacro %}


{% macro scale_between(value, low, high) -%}
    coalesce(
        ({{ clamp(value, low, high) }} - {{ low }}) / nullif({{ high }} - {{ low }}, 0),
        0.5
    )
{%- endmacro %}
