with

recovered_goals as (

    select * from {{ ref('int_wyscout__goals_recovered') }}

),

players as (

    select * from {{ ref('base_wyscout__players') }}

),

teams as (

    select * from {{ ref('base_wyscout__teams') }}

),

match_files as (

    select * from {{ ref('base_wyscout__match_files') }}

),

recovered as (

    select
        file,
        match_id,
        'warning' as severity,
        'goal_recovered' as kind,
        format(
            'Only the beaten keeper''s event records the goal in minute {} of period {}. '
            || 'A scoring shot was put in its place.',
            floor(time_seconds / 60)::integer + 1,
            period_id
        ) as message

    from recovered_goals

),

descriptions as (

    select
        file,
        'player ' || player_id as described,
        [player_name, full_name, position, birth_date::varchar] as facts
    from players
    union all
    select
        file,
        'team ' || team_id as described,
        [team_name] as facts
    from teams

),

-- A match file describes its players as they were that day, so only the lists must agree.
disputed as (

    select
        descriptions.described,
        max(descriptions.file) as file,
        min(descriptions.file) as other_file

    from descriptions
    anti join match_files on descriptions.file = match_files.file
    group by descriptions.described
    having count(distinct descriptions.facts) > 1 and count(distinct descriptions.file) > 1

),

differing_lists as (

    select
        file,
        null::varchar as match_id,
        'error' as severity,
        'lists_differ' as kind,
        format(
            '{} differs on {} entries, such as {}, and is overruled. Keep only the right copy.',
            other_file, count(*), min(described)
        ) as message

    from disputed
    group by file, other_file

)

select * from recovered
union all
select * from differing_lists
