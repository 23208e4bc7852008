with

events as (

    select * from {{ ref('int_spadl__checked_events') }}

)

select
    split_part(match_id, ':', 1) as provider,
    provider_type,
    case
        when defect is not null then 'unusable'
        when period_id = 5 then 'shoot_out'
        when not is_known_type then 'unknown'
        when type_name != 'non_action' then 'converted'
        when is_merged then 'merged'
        else 'dropped'
    end as fate,
    if(fate = 'converted', type_name, null) as type_name,
    count_if(not is_implied)::bigint as events,
    count_if(fate = 'converted' and starts_with_interception)::bigint as interceptions_split_off,
    count_if(is_implied)::bigint as events_implied
from events
group by all
