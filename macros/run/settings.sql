{% macro setting_rules() %}
    {{ return({
        'data_dir': {'text': true},
        'window_actions': {'between': [1, 10]},
        'label_actions': {'between': [2, 50]},
        'retrain': {'one_of': [true, false]},
        'starter': {'one_of': [true, false]},
        'allow_removal': {'one_of': [true, false]},
        'max_training_matches': {'between': [50, 100000]},
        'folds': {'between': [2, 20]},
        'train_competitions': {'list': true},
        'train_seasons': {'list': true},
        'test_competitions': {'list': true},
        'test_seasons': {'list': true},
        'classifier': {'one_of': ['xgboost', 'gam', 'logistic', 'random_forest']},
        'win_probability_model': {'one_of': ['poisson', 'random_forest']},
        'strength_source': {'one_of': ['auto', 'own', 'spi']},
        'simulations': {'between': [1000, 100000]},
        'medium_pressure_percentile': {'between': [1, 98]},
        'high_pressure_percentile': {'between': [2, 99]},
        'clusters': {'between': [2, 10]},
        'study': {'one_of': [true, false]},
        'seed': {'between': [0, 1000000]},
        'spark_master': {'text': true},
        'spark_storage': {'text': true},
        'spark_shard_mb': {'between': [1, 100000]},
    }) }}
{% endmacro %}


{% macro setting(name) %}
    {% set value, rule = var(name), setting_rules()[name] %}
    {% if rule.between and not (value is integer and rule.between[0] <= value <= rule.between[1]) %}
        {% set expected = 'a whole number from ' ~ rule.between | join(' to ') %}
    {% elif rule.one_of and value not in rule.one_of %}
        {% set expected = 'one of ' ~ rule.one_of | join(', ') %}
    {% elif rule.list and (value is string or value is mapping or value is not sequence) %}
        {% set expected = 'a list of ids, such as ["wyscout:524"]' %}
    {% elif rule.text and value is not string %}
        {% set expected = 'text; put it in quotes' %}
    {% endif %}
    {% if expected %}
        {{ exceptions.raise_compiler_error(
            'The var ' ~ name ~ ' is ' ~ tojson(value) ~ ', but must be ' ~ expected ~ '.'
        ) }}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{% macro check_settings() %}
    {% for name in setting_rules() %}
        {% do setting(name) %}
    {% endfor %}
    {% if setting('medium_pressure_percentile') >= setting('high_pressure_percentile') %}
        {{ exceptions.raise_compiler_error(
            'The var medium_pressure_percentile must be below high_pressure_percentile.'
        ) }}
    {% endif %}
    {% if batch_size() < 1 %}
        {{ exceptions.raise_compiler_error('PITCHHOUSE_BATCH must be a whole number above 0.') }}
    {% endif %}
    {# A misspelt data_dir would run the demo. A project that installs us has vars of its own. #}
    {% set given = invocation_args_dict.get('vars', {}) if project_name == 'pitchhouse' else [] %}
    {% for name in given if name not in setting_rules() %}
        {{ exceptions.raise_compiler_error(
            'There is no var named ' ~ name ~ '. The vars are: ' ~ setting_rules() | join(', ') ~ '.'
        ) }}
    {% endfor %}
{% endmacro %}


{#- The settings that stored models are tied to. -#}
{% macro training_settings() %}
    {% set settings = {} %}
    {% for name in [
        'window_actions', 'label_actions', 'classifier', 'win_probability_model', 'strength_source',
        'folds', 'max_training_matches', 'seed',
        'train_competitions', 'train_seasons', 'test_competitions', 'test_seasons',
    ] %}
        {% set value = setting(name) %}
        {% do settings.update({name: value | map('string') | sort if setting_rules()[name].list else value}) %}
    {% endfor %}
    {{ return(settings) }}
{% endmacro %}
