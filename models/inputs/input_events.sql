{{ config(meta={'partition_by': 'match_id'}) }}

with

events as (

    {{ from_providers('events') }}

)

select
    * replace (
        {% for point in ['start_x', 'start_y', 'end_x', 'end_y'] %}
            {{ point }}::float as {{ point }},
        {% endfor %}
    )
from events
