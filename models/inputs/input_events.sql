with

events as (

    {{ union_providers('int_*__events') }}

)

select
    * replace (
        {% for point in ['start_x', 'start_y', 'end_x', 'end_y'] %}
            {{ point }}::float as {{ point }},
        {% endfor %}
    )
from events
