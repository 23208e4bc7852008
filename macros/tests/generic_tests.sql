{% test unique_key(model, columns) %}
    {#- Counting hashes first is several times quicker, and nearly always leaves nothing to do. #}
    {% set key = columns | join(', ') %}
    select {{ key }}, count(*) as copies
    from {{ model }}
    where hash({{ key }}) in (select hash({{ key }}) from {{ model }} group by all having count(*) > 1)
    group by all
    having copies > 1
{% endtest %}


{% test between(model, column_name, low=none, high=none, nullable=false) %}
    select {{ column_name }}
    from {{ model }}
    where
        not isfinite({{ column_name }})
        {% if not nullable %} or {{ column_name }} is null {% endif %}
        {% if low is not none %} or {{ column_name }} < {{ low }} {% endif %}
        {% if high is not none %} or {{ column_name }} > {{ high }} {% endif %}
{% endtest %}


{% test holds(model, expression) %}
    select * from {{ model }} where ({{ expression }}) is not true
{% endtest %}


{% test same_row_count(model, other) %}
    select
        (select count(*) from {{ model }}) as actual,
        (select count(*) from {{ other }}) as expected
    where actual != expected
{% endtest %}


{% test filled(model, columns) %}
    select {{ columns | join(', ') }} from {{ model }} where {{ columns | join(' is null or ') }} is null
{% endtest %}
