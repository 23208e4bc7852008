with

dated as (

    select * from {{ ref('int_season__numbered_fixtures') }}

),

fixtures as (

    select * from {{ ref('int_season__all_fixtures') }}

),

seasons as (

    select * from {{ ref('int_season__formats') }}
    where table_status = 'league'

),

progress as (

    select
        competition_id,
        season_id,
        min(match_date) as first_date,
        max(match_date) filter (where home_goals is not null) as last_result_date,
        bool_or(home_goals is null) as is_unfinished

    from fixtures
    group by all

),

-- A round's main block is its matches within three days of the middle one.
blocks as (

    select * from dated
    window in_round as (partition by competition_id, season_id, table_round)
    qualify abs(match_date - quantile_disc(match_date, 0.5) over in_round) <= 3

),

listed_rounds as (

    select
        competition_id,
        season_id,
        table_round as round,
        min(match_date) as starts_on,
        max(match_date) filter (where home_goals is not null) as ends_on

    from blocks
    group by all

),

-- Where no listed round lies ahead, one more stands for whatever is left to play.
unlisted_round as (

    select
        progress.competition_id,
        progress.season_id,
        max(listed_rounds.round) + 1 as round,
        progress.last_result_date + 1 as starts_on

    from progress
    inner join listed_rounds
        on progress.competition_id = listed_rounds.competition_id
            and progress.season_id = listed_rounds.season_id
    where progress.is_unfinished
    group by progress.competition_id, progress.season_id, progress.last_result_date
    having max(listed_rounds.starts_on) <= progress.last_result_date

),

rounds as (

    select * from listed_rounds
    union all by name
    select * from unlisted_round

),

-- The first outlook precedes every match, and the last table follows every result.
final as (

    select
        rounds.competition_id,
        rounds.season_id,
        rounds.round,
        seasons.tie_breakers,
        case
            when rounds.starts_on = min(rounds.starts_on) over season then progress.first_date
            when rounds.starts_on <= progress.last_result_date then rounds.starts_on
            when lag(rounds.starts_on) over in_order <= progress.last_result_date
                then rounds.starts_on
        end as outlook_as_of,
        if(
            rounds.round = max(rounds.round) filter (where rounds.ends_on is not null) over season,
            progress.last_result_date,
            rounds.ends_on
        ) as table_as_of

    from rounds
    inner join seasons
        on rounds.competition_id = seasons.competition_id
            and rounds.season_id = seasons.season_id
    inner join progress
        on rounds.competition_id = progress.competition_id
            and rounds.season_id = progress.season_id
    window
        season as (partition by rounds.competition_id, rounds.season_id),
        in_order as (
            partition by rounds.competition_id, rounds.season_id
            order by rounds.starts_on, rounds.round
        )

)

select * from final
