{% macro publish(results) %}
    {% if execute and flags.WHICH in ['build', 'run'] %}
        {% set reason = reason_to_hold_back(results) %}
        {% if reason %}
            {{ log('Nothing was published: ' ~ reason ~ '.', info=true) }}
        {% else %}
            {% do write_draft(results) %}
            {% do report_build(run_query('select publish_draft()')[0][0]) %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro reason_to_hold_back(results) %}
    {% set passed = results
        | selectattr('status', 'in', ['success', 'pass', 'warn', 'no-op'])
        | map(attribute='node.unique_id') | list %}
    {% set left_out = project_nodes() | map(attribute='unique_id') | reject('in', passed) | list %}
    {# The graph lists no unit tests, so any narrowing option may have left one out. #}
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


{% macro is_published(node) %}
    {{ return(
        node.resource_type == 'model' and node.package_name == 'pitchhouse' and 'published' in node.tags
    ) }}
{% endmacro %}


{% macro write_draft(results) %}
    {% set draft = run_query('select start_draft()')[0][0] %}
    {% call statement('write_draft', auto_begin=false) %}
        {# The oldest stable format, so that the DuckDB 1.x inside BI drivers opens it. #}
        attach {{ as_literal(draft) }} as draft (storage_version 'v1.0.0');
        {# Results come in build order, so a view's tables exist before it does. #}
        {% for mart in results | map(attribute='node') if is_published(mart) %}
            {% set kind = mart.config.meta.get('publish_as', 'table') %}
            create {{ kind }} draft.{{ mart.name }} as
            {% if kind == 'view' %}
                {{ mart.compiled_code.replace(mart.relation_name.rpartition('.')[0] ~ '.', '') }}
            {% else %}
                from {{ mart.relation_name }}
                {% if mart.config.meta.order_by %} order by {{ mart.config.meta.order_by }} {% endif %}
            {% endif %};
            comment on {{ kind }} draft.{{ mart.name }} is {{ as_literal(mart.description | trim) }};
            {% for column in mart.columns.values() %}
                comment on column draft.{{ mart.name }}."{{ column.name }}"
                is {{ as_literal(column.description | trim) }};
            {% endfor %}
        {% endfor %}
        checkpoint draft;
        detach draft;
    {% endcall %}
{% endmacro %}


{% macro report_build(path) %}
    {% set relation = graph.nodes['model.pitchhouse.build_info'].relation_name %}
    {% set build = run_query('from ' ~ relation)[0] %}
    {% set lines = [
        'Published ' ~ path,
        'It holds {:,} matches, {:,} actions and {:,} players.'.format(
            build.matches | int, build.actions | int, build.players | int
        ),
        'This is the simulated demo. Put your own files in data/, or name a folder with data_dir.'
        if build.is_demo,
        'Next: run `pitchhouse report`, or query: from player_ratings order by stable_per_90 desc',
        'Data issues: %d, of which %d are errors. The data_issues table lists them.'
        % (build.data_issues, build.data_errors),
    ] %}
    {% for line in lines if line %}
        {{ log(line, info=true) }}
    {% endfor %}
{% endmacro %}
