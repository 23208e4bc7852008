{% macro publish(results) %}
    {% if execute and flags.WHICH in ['build', 'run'] %}
        {% set reason = reason_to_hold_back(results) %}
        {% if reason %}
            {{ log('Nothing was published: ' ~ reason ~ '.', info=true) }}
        {% else %}
            {% do write_draft(published_nodes(results)) %}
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


{% macro published_nodes(results) %}
    {% set nodes = [] %}
    {% for node in results | map(attribute='node') %}
        {% if node.resource_type == 'model' and node.package_name == 'pitchhouse' %}
            {% do nodes.append(node) if 'published' in node.tags or 'stored' in node.tags %}
        {% endif %}
    {% endfor %}
    {{ return(nodes) }}
{% endmacro %}


{% macro report_build(path) %}
    {% set build = only_row('build_info') %}
    {% set lines = [
        'Published ' ~ path,
        'It holds {:,} matches, {:,} actions and {:,} players.'.format(
            build.matches | int, build.actions | int, build.players | int
        ),
        describe_models(only_row('training_plan'), only_row('model_version')),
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


{% macro describe_models(plan, models) -%}
    {%- set matches = '{:,} matches'.format(models.matches | int) -%}
    {%- if plan.is_training -%}
        Trained version {{ models.version }} of the models on {{ matches }}, because {{ models.reason }}.
    {%- else -%}
        Valued by version {{ models.version }} of the {{ 'imported' if plan.is_imported else 'stored' }}
        {{- ' ' }}models, trained on {{ matches }} on {{ models.trained_at.date() }}.
    {%- endif -%}
{%- endmacro %}


{% macro only_row(model_name) %}
    {{ return(run_query('from ' ~ graph.nodes['model.pitchhouse.' ~ model_name].relation_name)[0]) }}
{% endmacro %}
