{{ config(meta={'partition_by': 'match_id'}) }}

with

periods as (

    select * from {{ ref('int_spadl__periods') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

score_spells as (

    select * from {{ ref('int_spadl__score_spells') }}

),

red_card_spells as (

    select * from {{ ref('int_match_state__red_card_spells') }}

),

minutes as (

    select
        periods.match_id,
        periods.period_id,
        unnest(range(
            greatest(floor(periods.length_seconds / 60)::integer + 1, period_rules.regular_minutes)
        ))::integer as period_minute,
        period_rules.regular_minutes,
        greatest(periods.length_seconds / 60 - period_rules.regular_minutes, 0) as stoppage_minutes,
        {{ match_moment('periods.period_id', 'period_minute * 60') }} as moment,
        {{ match_moment('period_rules.decided_in_period_id', 9999) }} as final_moment

    from periods
    inner join period_rules on periods.period_id = period_rules.period_id

),

states as (

    select
        minutes.match_id,
        minutes.period_id,
        minutes.period_minute,
        minutes.period_minute * 60 as time_seconds,
        minutes.regular_minutes,
        score.home_goals,
        score.away_goals,
        red_cards.home_red_cards,
        red_cards.away_red_cards,
        minutes.stoppage_minutes,
        final_score.home_goals as final_home_goals,
        final_score.away_goals as final_away_goals

    from minutes
    inner join score_spells as score
        on minutes.match_id = score.match_id and {{ is_in_spell('minutes.moment', 'score') }}
    inner join red_card_spells as red_cards
        on minutes.match_id = red_cards.match_id
            and {{ is_in_spell('minutes.moment', 'red_cards') }}
    inner join score_spells as final_score
        on minutes.match_id = final_score.match_id
            and {{ is_in_spell('minutes.final_moment', 'final_score') }}

)

select * from states
