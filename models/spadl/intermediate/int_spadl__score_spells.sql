{{ config(meta={'partition_by': 'match_id'}) }}

with

goals as (

    select * from {{ ref('int_spadl__goals') }}

),

periods as (

    select * from {{ ref('int_spadl__periods') }}

),

endings as (

    select
        match_id,
        action_id as last_action_id,
        {{ match_moment('period_id', 'time_seconds') }} as until_moment,
        period_id as goal_period_id,
        team_id as goal_team_id,
        is_for_home

    from goals

    union all by name

    select distinct
        match_id,
        2147483647 as last_action_id,
        'infinity'::double as until_moment

    from periods

),

spells as (

    select
        match_id,
        coalesce(max(last_action_id) over earlier + 1, 0) as first_action_id,
        last_action_id,
        coalesce(max(until_moment) over earlier, 0) as after_moment,
        until_moment,
        (count(*) filter (where is_for_home) over earlier)::integer as home_goals,
        (count(*) filter (where not is_for_home) over earlier)::integer as away_goals,
        goal_period_id,
        goal_team_id

    from endings
    window earlier as (
        partition by match_id
        order by last_action_id rows between unbounded preceding and 1 preceding
    )

)

select * from spells
