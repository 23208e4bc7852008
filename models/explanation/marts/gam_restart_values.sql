{% if keeps_models() %}

    select * from {{ kept('gam_restart_values') }}

{% else %}

    {{ price_restarts(
        ref('int_explanation__states'), starter='pitchhouse_starter.gam_restart_values'
    ) }}

{% endif %}
