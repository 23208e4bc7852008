{% macro announce_training() %}
    {% set reason = execute and run_query('select reason from ' ~ this)[0][0] %}
    {% do log('    The models will be trained, because ' ~ reason ~ '.', info=true) if reason %}
{% endmacro %}
