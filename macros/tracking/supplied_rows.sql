{#- On Spark, a model's rows come from Parquet files in place of its own code. -#}
{% macro supplied_rows() %}
    {% if model.name in env_var('PITCHHOUSE_SUPPLIED', '').split() %}
        {# This is a Spark executor, and the model is one of its shard's inputs. #}
        {{ return({'kind': 'view', 'query': 'from supplied.' ~ model.name, 'origin': 'supplied'}) }}
    {% elif var('spark_master') and spark_job_of(model) %}
        {{ return({'kind': 'view', 'query': rows_from_spark(), 'origin': 'from Spark'}) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro take_supplied_rows(supplied) %}
    {% set existing = load_cached_relation(this) %}
    {# Spark's files are named for their content, so the same query means the same rows. #}
    {% set plan = plan_work(
        model.unique_id, supplied.query, [], from_scratch=not (existing.is_view and supplied.kind == 'view')
    ) %}
    {% do replace_model(supplied.kind, supplied.query, holds_rows=true) if not plan.is_current %}
    {% do store_raw_result('main', code='OK', message=supplied.origin, rows_affected=0) %}
{% endmacro %}
