{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    {{ from_providers('events') }}

)

select
    * replace (
        {% for number in ['start_x', 'start_y', 'end_x', 'end_y', 'end_z', 'provider_xg'] %}
            {{ number }}::float as {{ number }},
        {% endfor %}
    )
from events
