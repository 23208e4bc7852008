with

periods as (

    select * from {{ ref('int_spadl_files__periods_checked') }}

),

events as (

    select * from {{ ref('stg_spadl_files__events') }}

),

clocks as (

    select
        file,
        match_id,
        'info' as severity,
        'clock_restarted' as kind,
        format(
            'The clock of period {} starts at {:.0f} seconds, and was restarted from 0.',
            period_id, clock_offset
        ) as message

    from periods
    where clock_offset != 0 and period_id < 5

),

directions as (

    select
        min(file) as file,
        match_id,
        'info' as severity,
        'direction_turned' as kind,
        format(
            'The play of {} runs toward x = 0, and was turned round.',
            array_to_string(list_sort(list_distinct(flatten(list(turned_team_ids)))), ' and ')
        ) as message

    from periods
    where turned_team_ids is not null
    group by match_id

),

shirt_numbers as (

    select distinct
        file,
        null::varchar as match_id,
        'warning' as severity,
        'shirt_numbers' as kind,
        'Both sides of a match use the same player ids, so each is taken as a shirt number '
        || 'within its team.' as message

    from events
    where has_shirt_numbers

)

select * from clocks
union all by name
select * from directions
union all by name
select * from shirt_numbers
