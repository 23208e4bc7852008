with

listed as (

    select * from {{ ref('input_matches') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

periods as (

    select * from {{ ref('int_spadl__periods') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

appearances as (

    select * from {{ ref('int_spadl__appearances') }}

),

estimated as (

    select * from {{ ref('int_spadl__fielded_players') }}
    where is_estimated

),

players as (

    select * from {{ ref('input_players') }}

),

findings as (

    select
        match_id,
        if(status = 'awarded', 'info', 'error') as severity,
        'score_mismatch' as kind,
        format(
            'The events add up to {}-{}, but the official score is {}-{}.',
            home_goals, away_goals, official_home_goals, official_away_goals
        ) as message

    from matches
    where home_goals != official_home_goals or away_goals != official_away_goals

    union all

    select
        match_id,
        'error' as severity,
        'teams_missing' as kind,
        'The match does not name a home and an away team, and is left out.' as message

    from listed
    where not has_two_teams

    union all

    select
        match_id,
        'warning' as severity,
        if(is_unlisted, 'no_match_record', 'date_missing') as kind,
        if(is_unlisted, 'Only events were found. ', 'The kick-off time is missing. ')
        || 'The match joins no league table or team rating.' as message

    from listed
    where kickoff_at is null and (is_unlisted or official_home_goals is not null)

    union all

    select
        listed.match_id,
        'info' as severity,
        'no_events' as kind,
        'The match has a result but no events, so nothing in it is valued.' as message

    from listed
    anti join matches on listed.match_id = matches.match_id
    where listed.official_home_goals is not null

    union all

    select
        matches.match_id,
        'error' as severity,
        'period_cut_short' as kind,
        format(
            'The events of period {} stop after {} minutes.',
            period_rules.period_id, floor(coalesce(periods.length_seconds, 0) / 60)::integer
        ) as message

    from matches
    cross join period_rules
    left join periods
        on matches.match_id = periods.match_id and period_rules.period_id = periods.period_id
    where
        (period_rules.period_id <= 2 or periods.match_id is not null)
        and coalesce(periods.length_seconds, 0) / 60 < period_rules.regular_minutes - 5

    union all

    select
        periods.match_id,
        'error' as severity,
        'period_too_long' as kind,
        format(
            'The clock of period {} runs to {} minutes, so minutes played are too high.',
            periods.period_id, floor(periods.length_seconds / 60)::integer
        ) as message

    from periods
    inner join period_rules on periods.period_id = period_rules.period_id
    where periods.length_seconds / 60 > period_rules.regular_minutes + 30

    union all

    select
        match_id,
        'warning' as severity,
        'player_not_in_lineup' as kind,
        format(
            'Minutes are counted from the first action for players who act but never came on: {}.',
            string_agg(player_id, ', ' order by player_id)
        ) as message

    from appearances
    where not is_in_lineup
    group by match_id

    union all

    select distinct
        match_id,
        'info' as severity,
        'lineup_estimated' as kind,
        'There is no lineup, so minutes are estimated from when each player acts.' as message

    from estimated

    union all

    select
        appearances.match_id,
        'info' as severity,
        'unknown_player' as kind,
        format(
            'The players file does not list {}.',
            string_agg(appearances.player_id, ', ' order by appearances.player_id)
        ) as message

    from appearances
    anti join players on appearances.player_id = players.player_id
    group by appearances.match_id

)

select
    listed.file,
    findings.*
from findings
inner join listed on findings.match_id = listed.match_id
