{% if keeps_models() %}

    select * from {{ kept('restart_values') }}

{% else %}

    {{ price_restarts(
        ref('int_valuation__states'), starter='pitchhouse_starter.restart_values'
    ) }}

{% endif %}
