with

matches as (

    select * from {{ ref('base_feeds__kloppy_records') }}

),

events as (

    select * from {{ ref('int_feeds__events_classified') }}

),

action_types as (

    select * from {{ ref('action_types') }}
    where type_name not in ('non_action', 'shot_penalty', 'shot_freekick', 'dribble')

),

providers as (

    select
        matches.provider,
        min(matches.file) as file,
        list(distinct events.type_name) as type_names

    from matches
    inner join events on matches.match_id = events.match_id
    group by all

)

select
    providers.file,
    null::varchar as match_id,
    'warning' as severity,
    'action_types_missing' as kind,
    format(
        'As kloppy reads them, the files of {} have no action of these types: {}.',
        providers.provider, string_agg(action_types.type_name, ', ' order by action_types.type_name)
    ) as message
from providers
inner join action_types on not list_contains(providers.type_names, action_types.type_name)
group by providers.provider, providers.file
