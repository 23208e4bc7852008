with

matches as (

    select * from {{ ref('input_matches') }}

),

goals as (

    select * from {{ ref('int_spadl__goals') }}

),

periods as (

    select * from {{ ref('int_spadl__periods') }}

),

events as (

    select * from {{ ref('int_spadl__checked_events') }}

),

played as (

    select
        match_id,
        bool_or(period_id = 2 and length_seconds >= 40 * 60) as is_played_out

    from periods
    group by all

),

scores as (

    select
        played.*,
        count(*) filter (where goals.is_for_home)::integer as home_goals,
        count(*) filter (where not goals.is_for_home)::integer as away_goals,
        count(*) filter (where goals.is_for_home and goals.period_id > 2) as home_extra_goals,
        count(*) filter (where not goals.is_for_home and goals.period_id > 2) as away_extra_goals

    from played
    left join goals on played.match_id = goals.match_id
    group by all

),

shootouts as (

    select
        matches.match_id,
        count_if(events.team_id = matches.home_team_id)::integer as home_kicks_in,
        count_if(events.team_id = matches.away_team_id)::integer as away_kicks_in

    from events
    inner join matches on events.match_id = matches.match_id
    where events.period_id = 5 and events.is_goal
    group by all
    having home_kicks_in != away_kicks_in

),

combined as (

    select
        matches.* exclude (matches.has_two_teams) replace (
            coalesce(matches.home_shootout_goals, shootouts.home_kicks_in) as home_shootout_goals,
            coalesce(matches.away_shootout_goals, shootouts.away_kicks_in) as away_shootout_goals
        ),
        scores.* exclude (scores.match_id)

    from matches
    inner join scores on matches.match_id = scores.match_id
    left join shootouts on matches.match_id = shootouts.match_id

),

-- The official score is the result, unless there is none or it stops at 90 minutes.
decided as (

    select
        *,
        status != 'unfinished' and coalesce(
            official_home_goals = home_goals - home_extra_goals
            and official_away_goals = away_goals - away_extra_goals,
            is_played_out
        ) as is_decided_by_events,
        if(is_decided_by_events, home_goals, official_home_goals) as result_home_goals,
        if(is_decided_by_events, away_goals, official_away_goals) as result_away_goals,
        coalesce(
            nullif(result_home_goals - result_away_goals, 0),
            home_shootout_goals - away_shootout_goals
        ) as winning_margin

    from combined

)

select
    * exclude (
        is_played_out, is_decided_by_events, home_extra_goals, away_extra_goals, winning_margin
    ),
    (result_home_goals - least(home_extra_goals, result_home_goals))::integer as home_goals_at_90,
    (result_away_goals - least(away_extra_goals, result_away_goals))::integer as away_goals_at_90,
    case sign(winning_margin)
        when 1 then home_team_id
        when -1 then away_team_id
    end as winner_team_id
from decided
