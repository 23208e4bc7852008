with

events as (

    select * from {{ ref('stg_wyscout__events') }}

),

repeated as (

    select * from {{ ref('int_wyscout__events_repeated') }}

)

select events.*
from events
anti join repeated on events.file = repeated.file and events.file_position = repeated.file_position
