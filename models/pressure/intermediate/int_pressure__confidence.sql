with

totals as (

    select * from {{ ref('int_players__match_totals') }}
    where player_id is not null

),

matches as (

    select * from {{ ref('int_spadl__matches') }}
    where kickoff_at is not null

),

by_match as (

    select
        totals.match_id,
        totals.player_id,
        matches.competition_id,
        matches.season_id,
        matches.kickoff_at,
        sum(totals.actions) as actions,
        sum(totals.vaep_value::decimal(18, 10)) as vaep_value

    from totals
    inner join matches on totals.match_id = matches.match_id
    group by all

),

recent as (

    select
        *,
        (sum(vaep_value) over last_30_days)::double / sum(actions) over last_30_days as recent_value

    from by_match
    window last_30_days as (
        partition by player_id
        order by kickoff_at
        range between interval '30 days' preceding and interval '1 second' preceding
    )

),

bounded as (

    select
        *,
        quantile_cont(recent_value, 0.01) over season as lowest,
        quantile_cont(recent_value, 0.99) over season as highest

    from recent
    where recent_value is not null
    window season as (partition by competition_id, season_id)

)

select
    match_id,
    player_id,
    recent_value,
    1 - {{ scale_between('recent_value', 'lowest', 'highest') }} as confidence
from bounded
