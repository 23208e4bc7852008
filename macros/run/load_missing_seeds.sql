{% macro load_missing_seeds() %}
    {% if execute and flags.WHICH == 'run' %}
        {% for seed in project_nodes() if seed.resource_type == 'seed' %}
            create table if not exists {{ seed.relation_name }} as
            from read_csv({{ as_literal(seed.root_path ~ '/' ~ seed.original_file_path) }});
        {% endfor %}
    {% endif %}
{% endmacro %}
