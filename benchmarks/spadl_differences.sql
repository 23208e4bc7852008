with

theirs as (

    select
        * replace (original_event_id::bigint::varchar as original_event_id),
        'wyscout:' || game_id as match_id

    from peer_actions

),

ours as (

    select * from int_spadl__actions
    semi join theirs using (match_id)

),

both_sides as (

    select *, 'ours' as side from ours
    union all by name
    select *, 'theirs' as side from theirs

),

-- A carry is known by the event that it leads into, and an interception apart from its event.
keyed as (

    select
        *,
        coalesce(original_event_id, 'to ' || lead(original_event_id) over in_order)
        || if(original_event_id = lead(original_event_id) over in_order, ' before', '') as key

    from both_sides
    window in_order as (partition by side, match_id order by action_id)

),

paired as (

    select
        coalesce(a.type_name, '-') as ours,
        coalesce(b.type_name, '-') as theirs,
        case
            when a.type_name is distinct from b.type_name then
                if(coalesce(a.key, b.key) like 'to %', 'inferred carry', 'type')
            when a.result_name != b.result_name then a.result_name || ' for ' || b.result_name
            when a.bodypart_name != b.bodypart_name then 'body part'
            when abs(a.start_x - b.start_x) + abs(a.start_y - b.start_y) > 0.1 then 'start'
            when abs(a.end_x - b.end_x) + abs(a.end_y - b.end_y) > 0.1 then 'end'
            else 'none'
        end as difference

    from (from keyed where side = 'ours') as a
    full join (from keyed where side = 'theirs') as b on a.key = b.key

)

select
    difference,
    if(difference = 'none', 'any', ours) as ours,
    if(difference = 'none', 'any', theirs) as theirs,
    count(*) as actions
from paired
group by all
order by difference asc, actions desc
