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
    {% do print('    The models will be trained, because ' ~ reason ~ '.') if reason %}
{% endmacro %}


{#- A short name for the SQL of the features and labels, by which the starter models are known to fit. -#}
{% macro feature_definition() %}
    {% set texts = [] %}
    {% for name in ['action_features', 'action_labels'] if execute %}
        {% set code = graph.nodes['model.pitchhouse.' ~ name].raw_code %}
        {% do texts.append(render(modules.re.sub('{{ (ref|config)\\([^)]*\\) }}', '', code))) %}
    {% endfor %}
    {{ return(local_md5(modules.re.sub('--.*|\\s', '', texts | join('\n')))) }}
{% endmacro %}


{% macro settings_suit_the_starter() %}
    {{ return(
        setting('starter') and not setting('study')
        and setting('classifier') == 'xgboost' and setting('win_probability_model') == 'poisson'
        and not (setting('train_competitions') or setting('train_seasons'))
        and not (setting('test_competitions') or setting('test_seasons'))
    ) }}
{% endmacro %}
