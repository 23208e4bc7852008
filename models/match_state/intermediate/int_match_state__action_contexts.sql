with

actions as (

    select
        *,
        {{ match_moment('period_id', 'time_seconds') }} as moment

    from {{ ref('int_spadl__actions') }}

),

matches as (

    select * from {{ ref('int_match_state__match_contexts') }}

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

states as (

    select
        actions.match_id,
        actions.action_id,
        actions.team_id = matches.home_team_id as is_home,
        actions.period_id,
        actions.time_seconds,
        period_rules.regular_minutes,
        score.home_goals,
        score.away_goals,
        red_cards.home_red_cards,
        red_cards.away_red_cards,
        matches.* exclude (matches.match_id, matches.home_team_id, matches.is_training)

    from actions
    inner join matches on actions.match_id = matches.match_id
    inner join period_rules on actions.period_id = period_rules.period_id
    inner join score_spells as score
        on actions.match_id = score.match_id
            and actions.action_id between score.first_action_id and score.last_action_id
    inner join red_card_spells as red_cards
        on actions.match_id = red_cards.match_id
            and {{ is_in_spell('actions.moment', 'red_cards') }}

)

select * from states
