{% macro pressure_methods() %}
    {{ return(['tightness', 'leverage']) }}
{% endmacro %}
