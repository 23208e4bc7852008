{#- dbt reports a failure in a hook's SQL as an error, but one in its Jinja as an interrupt. So all
    that writes is left to the SQL. -#}
{% macro publish(results) %}
    {% if execute and flags.WHICH in ['build', 'run'] %}
        {% set reason = reason_to_hold_back(results) %}
        {% if reason %}
            {% do print('Nothing was published: ' ~ reason ~ '.') %}
        {% else %}
            {{ write_draft(published_nodes(results)) }}
            set variable published = publish_draft();
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro reason_to_hold_back(results) %}
    {% set passed = results
        | selectattr('status', 'in', ['success', 'pass', 'warn', 'no-op'])
        | map(attribute='node.unique_id') | list %}
    {% set left_out = project_nodes() | map(attribute='unique_id') | reject('in', passed) | list %}
    {# A project that installs us has models and tests of its own, which these may leave out. #}
    {% set narrowing = invocation_args_dict.items() | selectattr(1) | selectattr(0, 'in', [
        'select', 'exclude', 'selector', 'resource_types', 'exclude_resource_types', 'empty', 'sample'
    ]) | list %}
    {% if passed | length < results | length %}
        {{ return('a model or test failed') }}
    {% elif left_out or narrowing %}
        {{ return('only a full `dbt build`, with all its tests, publishes') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro project_nodes() %}
    {{ return(
        graph.nodes.values()
        | selectattr('package_name', 'eq', 'pitchhouse')
        | selectattr('config.enabled')
        | rejectattr('resource_type', 'eq', 'operation')
        | list
    ) }}
{% endmacro %}


{% macro published_nodes(results) %}
    {% set nodes = [] %}
    {% for node in results | map(attribute='node') if node.resource_type == 'model' and node.relation_name %}
        {% set is_ours = node.package_name == 'pitchhouse' and ('published' in node.tags or 'stored' in node.tags) %}
        {% do nodes.append(node) if is_ours or node.fqn[1:-1][:1] == ['custom'] %}
    {% endfor %}
    {{ return(nodes) }}
{% endmacro %}
