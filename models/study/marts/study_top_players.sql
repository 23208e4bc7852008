with

profiles as (

    select * from {{ ref('int_study__profiles') }}

),

ratings as (

    select * from {{ ref('player_ratings') }}

),

rated as (

    select
        ratings.player_id,
        ratings.player_name,
        ratings.goals,
        profiles.pressure_method,
        profiles.low_value,
        profiles.medium_value,
        profiles.high_value,
        ratings.is_regular,
        (
            coalesce(profiles.low_value * profiles.low_actions, 0)
            + coalesce(profiles.medium_value * profiles.medium_actions, 0)
            + coalesce(profiles.high_value * profiles.high_actions, 0)
        ) * 90 / ratings.minutes as vaep_per_90

    from profiles
    inner join ratings
        on profiles.player_id = ratings.player_id
            and profiles.competition_id = ratings.competition_id
            and profiles.season_id = ratings.season_id

),

ranked as (

    select
        'top_scorers' as list,
        row_number() over (
            partition by pressure_method order by goals desc, player_id asc
        )::integer as rank,
        * exclude (is_regular)
    from rated
    where is_regular
    union all
    select
        'best_rated' as list,
        row_number() over (
            partition by pressure_method order by vaep_per_90 desc, player_id asc
        )::integer as rank,
        * exclude (is_regular)
    from rated
    where is_regular

)

select * from ranked
where rank <= 10
