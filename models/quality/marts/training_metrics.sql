{% if keeps_models() %}

    select * from {{ kept('training_metrics') }}

{% else %}

    select * from {{ ref('model_metrics') }}

{% endif %}
