{% macro summarise(results) %}
    {% if execute and flags.WHICH in ['build', 'run'] and not reason_to_hold_back(results) %}
        {% for line in summary_lines() if line %}
            {% do print(line) %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{% macro summary_lines() %}
    {% set build, changes = only_row('build_info'), only_row('int_training__match_changes') %}
    {% set errors = run_query(
        "select '  ' || concat_ws(', ', file, match_id) || ': ' || message from " ~ relation_of('data_issues')
        ~ " where severity = 'error' or kind = 'unknown_file' order by severity, 1 limit 5"
    ).columns[0].values() %}
    {{ return([
        'Published ' ~ run_query("select getvariable('published')")[0][0],
        'It holds {:,} matches, {:,} actions and {:,} players.'.format(
            build.matches | int, build.actions | int, build.players | int
        ),
        'Matches: %d added, %d changed, %d removed.' % (changes.added, changes.changed, changes.removed),
        describe_models(only_row('int_training__plan'), only_row('model_version')),
        'This is the simulated demo. Put your own files in data/, or name a folder with data_dir.'
        if build.is_demo,
        'Next: run `pitchhouse report`, or query: from player_ratings where is_regular order by stable_per_90 desc',
        'Data issues: %d, of which %d are errors. The data_issues table lists them.'
        % (build.data_issues, build.data_errors),
    ] + errors | list) }}
{% endmacro %}


{% macro describe_models(plan, models) -%}
    {%- set matches = '{:,} match{}'.format(models.matches | int, 'es' if models.matches != 1 else '') -%}
    {%- if plan.is_training -%}
        Trained version {{ models.version }} of the models on {{ matches }}, because {{ models.reason }}.
    {%- else -%}
        Valued by version {{ models.version }} of the {{ 'imported' if plan.is_imported else 'stored' }}
        {{- ' ' }}models, trained on {{ matches }} on {{ models.trained_at.date() }}.
    {%- endif -%}
    {{- ' They build on the starter models, from the public Wyscout set (CC BY 4.0).' if models.starter }}
{%- endmacro %}


{% macro only_row(model_name) %}
    {{ return(run_query('from ' ~ relation_of(model_name))[0]) }}
{% endmacro %}


{% macro relation_of(model_name) %}
    {{ return(graph.nodes['model.pitchhouse.' ~ model_name].relation_name) }}
{% endmacro %}
