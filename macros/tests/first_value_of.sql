{% macro first_value_of(column, relation) %}
    {% set is_built = execute and load_relation(relation) %}
    {{ return(as_literal(run_query('select min(' ~ column ~ ') from ' ~ relation)[0][0] if is_built else '')) }}
{% endmacro %}
