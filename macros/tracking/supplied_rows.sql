{#- The one place where a model's rows may come from elsewhere than its own code. -#}
{% macro supplied_rows() %}
    {% if 'stored' in model.tags and not only_row('training_plan').is_training %}
        {{ return({'kind': 'table', 'query': 'from kept.' ~ model.name, 'origin': 'kept'}) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro take_supplied_rows(relation, supplied) %}
    {% call statement('main') %}
        {{ drop_existing() }}
        create {{ supplied.kind }} {{ relation }} as {{ supplied.query }};
        set variable basis = 'supplied';
        {{ start_entry(model.unique_id, relation) }}
        {{ record_fingerprints(model.unique_id, relation) }}
    {% endcall %}
    {% do adapter.commit() %}
    {% do store_raw_result('main', code='OK', message=supplied.origin, rows_affected=0) %}
{% endmacro %}
