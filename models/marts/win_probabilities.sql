with

states as (

    select * from {{ ref('minute_states') }}

),

outlooks as (

    select * from {{ ref('minute_outlooks') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

strengths as (

    select * from {{ ref('match_strengths') }}

)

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
    strengths.source as strength_source
from states
inner join outlooks
    on states.match_id = outlooks.match_id
        and states.period_id = outlooks.period_id
        and states.period_minute = outlooks.period_minute
inner join period_rules on states.period_id = period_rules.period_id
inner join strengths on states.match_id = strengths.match_id
