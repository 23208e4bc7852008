{{ config(meta={'partition_by': 'match_id'}) }}

with

states as (

    select * from {{ ref('int_match_state__minutes') }}

),

outlooks as (

    select * from {{ ref('int_match_state__minute_outlooks') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

strengths as (

    select * from {{ ref('int_season__strengths') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}
    where result_home_goals is not null

),

red_cards as (

    select * from {{ ref('int_match_state__red_card_spells') }}
    where isinf(until_moment)

),

in_play as (

    select
        states.match_id,
        states.period_id,
        states.period_minute,
        (period_rules.starts_at_minute + states.period_minute)::integer as clock_minute,
        states.home_goals,
        states.away_goals,
        states.home_red_cards,
        states.away_red_cards,
        outlooks.p_home_win,
        outlooks.p_draw,
        outlooks.p_away_win,
        strengths.source as strength_source,
        false as is_full_time

    from states
    inner join outlooks
        on states.match_id = outlooks.match_id
            and states.period_id = outlooks.period_id
            and states.period_minute = outlooks.period_minute
    inner join period_rules on states.period_id = period_rules.period_id
    inner join strengths on states.match_id = strengths.match_id

),

last_minutes as (

    select distinct on (match_id) * from in_play
    order by period_id desc, period_minute desc

),

full_time as (

    select
        last_minutes.* replace (
            last_minutes.period_minute + 1 as period_minute,
            last_minutes.clock_minute + 1 as clock_minute,
            matches.result_home_goals as home_goals,
            matches.result_away_goals as away_goals,
            red_cards.home_red_cards as home_red_cards,
            red_cards.away_red_cards as away_red_cards,
            (matches.result_home_goals > matches.result_away_goals)::double as p_home_win,
            (matches.result_home_goals = matches.result_away_goals)::double as p_draw,
            (matches.result_home_goals < matches.result_away_goals)::double as p_away_win,
            true as is_full_time
        )

    from last_minutes
    inner join matches on last_minutes.match_id = matches.match_id
    inner join red_cards on last_minutes.match_id = red_cards.match_id

)

select * from in_play
union all
select * from full_time
