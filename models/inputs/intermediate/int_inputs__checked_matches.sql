with

listed as (

    {{ from_providers('matches') }}

),

judged as (

    select
        *,
        status in ('played', 'awarded') as is_decided,
        coalesce(
            least(official_home_goals, official_away_goals) >= 0
            and greatest(official_home_goals, official_away_goals) < 100
            and (official_home_goals is null) = (official_away_goals is null),
            true
        ) as is_sound_score,
        round not between 1 and 99 as is_odd_round,
        -- Several odd ones suggest rounds that count from 0, or that are something else.
        count_if(is_odd_round) over (partition by competition_id, season_id) > 1 as has_odd_rounds,
        year(kickoff_at) not between 1900 and 2100 as is_odd_date,
        home_shootout_goals != away_shootout_goals and is_decided as has_shootout

    from listed

)

-- The linter takes a lambda's argument for a column.
-- noqa: disable=RF02
select
    * exclude (is_decided, is_sound_score, is_odd_round, has_odd_rounds, is_odd_date, has_shootout)
    replace (
        coalesce(competition_id, split_part(match_id, ':', 1) || ':unknown') as competition_id,
        coalesce(season_id, split_part(match_id, ':', 1) || ':unknown') as season_id,
        if(is_odd_round or has_odd_rounds, null, round) as round,
        if(is_odd_date, null, kickoff_at) as kickoff_at,
        if(is_decided and is_sound_score, official_home_goals, null) as official_home_goals,
        if(is_decided and is_sound_score, official_away_goals, null) as official_away_goals,
        if(has_shootout, home_shootout_goals, null) as home_shootout_goals,
        if(has_shootout, away_shootout_goals, null) as away_shootout_goals
    ),
    list_filter([
        if(is_decided and not is_sound_score, format(
            'The score {}-{} is incomplete or impossible, and is not used.',
            coalesce(official_home_goals::varchar, '?'), coalesce(official_away_goals::varchar, '?')
        ), null),
        if(is_odd_round, format('There is no round {}, so the date sets it.', round), null),
        if(is_odd_date, format('The date {} is not used.', kickoff_at::date::varchar), null),
        if(status = 'unfinished', 'The match was not played out, and has no result.', null),
        if(status = 'awarded', 'The result was awarded, and counts whatever was played.', null)
    ], lambda message: message is not null) as oddities
from judged
