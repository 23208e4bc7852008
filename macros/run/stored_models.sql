{#- Whether this build keeps the models at hand, as `int_training__plan` decides, or trains new ones. -#}
{% macro keeps_models() %}
    {% set plan = ref('int_training__plan') %}
    {{ return(execute and load_relation(plan) and run_query('select not is_training from ' ~ plan)[0][0]) }}
{% endmacro %}


{#- A table of the models at hand, which `int_training__kept_models` has copied in. -#}
{% macro kept(name) -%}
    pitchhouse_kept.{{ name }}
{%- endmacro %}


{% macro announce_training() %}
    {% set reason = execute and run_query('select reason from ' ~ this)[0][0] %}
    {% do log('    The models will be trained, because ' ~ reason ~ '.', info=true) if reason %}
{% endmacro %}
