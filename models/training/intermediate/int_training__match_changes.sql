with

published as (

    select * from {{ ref('int_training__published_matches') }}

),

built as (

    select * from {{ ref('match_digests') }}

),

compared as (

    select
        coalesce(built.match_id, published.match_id) as match_id,
        coalesce(not published.is_demo, false) as was_real,
        case
            when published.match_id is null then 'added'
            when built.match_id is null then 'removed'
            when built.record_digest = published.record_digest
                and built.actions_digest = published.actions_digest then 'unchanged'
            else 'changed'
        end as change

    from built
    full join published on built.match_id = published.match_id

),

counted as (

    select
        count_if(change = 'added') as added,
        count_if(change = 'changed') as changed,
        count_if(change = 'removed') as removed,
        count_if(change != 'removed') as matches,
        count_if(was_real) as real_matches,
        min(match_id) filter (where change = 'removed') as first_removed

    from compared

)

select * from counted
where
    {{ refuse_if(
        'coalesce(matches, 0) = 0',
        'No match has events that can be used. Each needs one of two teams, a period from 1 to 4, '
        ~ 'and a time in seconds within that period.'
    ) }}
    and {{ refuse_if(
        'real_matches > 0 and removed > real_matches / 5 and not ' ~ setting('allow_removal'),
        'This build would remove {} of the {} matches in the warehouse, such as {}. Check the data '
        ~ "folder. If that is meant, build once with --vars '{{allow_removal: true}}'.",
        'removed', 'real_matches', 'first_removed'
    ) }}
