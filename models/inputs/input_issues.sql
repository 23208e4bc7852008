with

repeated as (

    {{ from_providers('events_repeated') }}

),

provider_issues as (

    {{ from_providers('issues') }}

),

matches as (

    select * from {{ ref('int_inputs__checked_matches') }}

),

repeats as (

    select
        file,
        match_id,
        if(is_repeat, 'info', 'warning') as severity,
        if(is_repeat, 'repeated_events', 'repeated_ids') as kind,
        count(*) || if(
            is_repeat,
            ' events were supplied more than once, and count once.',
            ' events have the id of another that differs from them. All count.'
        ) as message

    from repeated
    group by file, match_id, is_repeat

),

odd_records as (

    select
        file,
        match_id,
        'warning' as severity,
        'odd_match_record' as kind,
        unnest(oddities) as message

    from matches

)

select * from repeats
union all by name
select * from provider_issues
union all by name
select * from odd_records
