{#- Files are read first, as only their content says which matches they hold. -#}
{% macro spark_job_of(node) %}
    {% if 'scoring' in node.tags %}
        {{ return(node.name) }}
    {% elif 'match_local' in node.tags %}
        {{ return({'file': 'read', 'match_id': 'convert'}.get(node.config.meta.get('partition_by'))) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro rows_from_spark() %}
    {% set project = {'settings': {}, 'nodes': {}} %}
    {% for name in setting_rules() %}
        {% do project.settings.update({name: var(name)}) %}
    {% endfor %}
    {% for node in project_nodes() if node.resource_type in ['model', 'seed'] %}
        {% set parents = [] %}
        {% for id in node.depends_on.nodes %}
            {% do parents.append(graph.nodes[id].name) %}
        {% endfor %}
        {% do project.nodes.update({
            node.name: {'job': spark_job_of(node), 'parents': parents, 'relation': node.relation_name}
        }) %}
        {% do project.update({'project_folder': node.root_path}) if node.resource_type == 'seed' %}
    {% endfor %}
    {% set rows = run_query(
        'select found.* from (select spark_rows'
        ~ as_literals([invocation_id, tojson(project), model.name]) ~ ' as found)'
    )[0] %}
    {% if rows.failure is not none %}
        {% do exceptions.raise_database_error('The Spark job failed. ' ~ rows.failure) %}
    {% endif %}
    {{ return(rows.query) }}
{% endmacro %}


{#- On an executor, the driver has supplied the rows of the models that a shard starts from. -#}
{% macro is_shard_input() %}
    {{ return(model.name in env_var('PITCHHOUSE_SUPPLIED', '').split()) }}
{% endmacro %}


{#- Spark's files are named for their content, so the same query means the same rows. -#}
{% macro stand_in_for_model(query, origin) %}
    {% set plan = plan_work(model.unique_id, query, [], from_scratch=not load_cached_relation(this).is_view) %}
    {% do replace_with_view(query, holds_rows=true) if not plan.is_current %}
    {% do store_raw_result('main', code='OK', message=origin, rows_affected=0) %}
{% endmacro %}
