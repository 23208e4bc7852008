{{ config(meta={'partition_by': 'match_id'}) }}

with

sides as (

    select * from {{ ref('int_spadl__touches') }}
    where duel_kind is not null

),

matches as (

    select * from {{ ref('matches') }}

),

appearances as (

    select * from {{ ref('appearances') }}

),

-- Most providers record a duel once for each side, and list the two together.
in_order as (

    select
        *,
        coalesce(
            duel_kind != lag(duel_kind) over in_period
            or touch_number > lag(touch_number) over in_period + 3
            or time_seconds > lag(time_seconds) over in_period + 5
            or opponent_id is not null,
            true
        ) as opens_scramble

    from sides
    window in_period as (partition by match_id, period_id order by touch_number)

),

scrambles as (

    select
        *,
        count_if(opens_scramble) over (partition by match_id, period_id order by touch_number)
            as scramble

    from in_order

),

numbered as (

    select
        scrambles.*,
        scrambles.team_id = matches.home_team_id as is_home,
        row_number() over (
            partition by scrambles.match_id, scrambles.period_id, scrambles.scramble, is_home
            order by scrambles.touch_number
        ) as nth

    from scrambles
    inner join matches on scrambles.match_id = matches.match_id

),

paired as (

    select
        match_id,
        period_id,
        duel_kind as kind,
        min(touch_number) as first_touch,
        min(time_seconds) as time_seconds,
        min(if(is_home, player_id, opponent_id)) as home_player_id,
        min(if(is_home, opponent_id, player_id)) as away_player_id,
        -- Two who both claim it have drawn.
        nullif(bool_and(is_duel_won = is_home), bool_and(is_duel_won != is_home)) as is_home_win,
        arg_min({{ as_seen_by('start_x', 'x', 'is_home') }}, touch_number) as home_x,
        arg_min({{ as_seen_by('start_y', 'y', 'is_home') }}, touch_number) as home_y

    from numbered
    group by match_id, period_id, duel_kind, scramble, nth

),

decided as (

    select
        *,
        case is_home_win when true then home_player_id when false then away_player_id end
            as winner_id,
        case is_home_win when true then away_player_id when false then home_player_id end
            as loser_id

    from paired

)

select
    decided.match_id,
    row_number() over (
        partition by decided.match_id order by decided.period_id, decided.first_touch
    )::smallint as duel_id,
    decided.period_id,
    decided.time_seconds,
    decided.kind,
    decided.home_player_id,
    decided.away_player_id,
    case decided.is_home_win
        when true then matches.home_team_id
        when false then matches.away_team_id
    end as winner_team_id,
    decided.winner_id,
    winners.player_name as winner_name,
    decided.loser_id,
    losers.player_name as loser_name,
    {{ as_seen_by('decided.home_x', 'x', 'coalesce(decided.is_home_win, true)') }}::float as x,
    {{ as_seen_by('decided.home_y', 'y', 'coalesce(decided.is_home_win, true)') }}::float as y
from decided
inner join matches on decided.match_id = matches.match_id
left join appearances as winners
    on decided.match_id = winners.match_id and decided.winner_id = winners.player_id
left join appearances as losers
    on decided.match_id = losers.match_id and decided.loser_id = losers.player_id
