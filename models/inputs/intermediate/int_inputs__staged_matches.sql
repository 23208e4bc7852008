{% set cup_names = 'cup\\b|copa|coppa|coupe|pokal|ta[cç]a\\b|beker|trophy|shield'
    ~ '|(champions|europa|conference|nations) league|\\beuro\\b|european championship' %}
{% set knockout_stages = 'final|round of|last \\d'
    ~ '|play[- ]?(off|in)|knock-?out|qualif|prelim' %}
{% set table_stages = 'group|pool|regular|league|apertura|clausura' %}

with

matches as (

    select * from {{ ref('int_inputs__checked_matches') }}

),

competitions as (

    select * from {{ ref('input_competitions') }}

),

named as (

    select
        matches.* exclude (matches.oddities),
        least(matches.home_team_id, matches.away_team_id) as first_team_id,
        greatest(matches.home_team_id, matches.away_team_id) as second_team_id,
        regexp_matches(competitions.competition_name, '{{ cup_names }}', 'i') as has_cup_name,
        regexp_matches(matches.stage, '{{ knockout_stages }}', 'i') as has_knockout_stage,
        regexp_matches(matches.stage, '{{ table_stages }}', 'i') as has_table_stage,
        coalesce(has_knockout_stage or matches.stage ilike 'group%', false) as has_cup_stage

    from matches
    left join competitions on matches.competition_id = competitions.competition_id

),

-- A tie is all the meetings of two teams, outside any group. It has a row for each of them.
tie_sides as (

    select
        named.competition_id,
        named.season_id,
        named.first_team_id,
        named.second_team_id,
        side.team_id,
        min((named.kickoff_at, named.round)) as starts,
        sum(
            if(side.team_id = named.home_team_id, 1, -1)
            * (named.official_home_goals - named.official_away_goals)
        ) < 0 as is_beaten

    from named
    cross join unnest([named.home_team_id, named.away_team_id]) as side (team_id)
    where
        (named.has_knockout_stage or named.has_table_stage is not true)
        and (named.kickoff_at is not null or named.round is not null)
    group by all

),

in_order as (

    select
        *,
        rank() over (by_team order by starts) as tie_number,
        tie_number < count(*) over by_team as goes_on

    from tie_sides
    window by_team as (partition by competition_id, season_id, team_id)

),

ties as (

    select
        competition_id,
        season_id,
        first_team_id,
        second_team_id,
        max(starts) as starts,
        max(tie_number) as depth,
        count_if(tie_number = 1) as newcomers,
        bool_and(goes_on) as spares_both,
        not spares_both and bool_or(goes_on and is_beaten) as spares_its_loser

    from in_order
    group by all

),

-- In a bracket, no loser plays on but those of the semi-finals, who may meet for third place.
brackets as (

    select
        competition_id,
        season_id,
        sum(newcomers) as teams,
        max(depth) as last_depth,
        count(*) = teams as has_third_place_tie,
        count_if(spares_both) = if(has_third_place_tie, 2, 0)
        and count_if(depth = 1) >= greatest(teams / 4, 2)
        and count_if(depth > 1) >= greatest(teams / 4, 1)
        and last_depth <= log2(teams) + 1 as has_its_shape,
        has_its_shape and teams = 2 ** last_depth and count(*) >= teams - 1 as is_whole,
        is_whole or (has_its_shape and bool_or(spares_its_loser) is not true) as is_bracket

    from ties
    group by competition_id, season_id

),

-- Counting back from the final names the rounds, once there is a final to count from.
bracket_stages as (

    select
        ties.*,
        ties.starts = max(ties.starts) over (partition by ties.competition_id, ties.season_id)
            as is_last,
        case brackets.last_depth - ties.depth
            when 0 then if(is_last, 'Final', '3rd Place Final')
            when 1 then 'Semi-finals'
            when 2 then 'Quarter-finals'
            else 'Round of ' || (2 << (brackets.last_depth - ties.depth))
        end as bracket_stage

    from ties
    inner join brackets
        on ties.competition_id = brackets.competition_id and ties.season_id = brackets.season_id
    where brackets.is_whole

),

judged as (

    select
        named.*,
        bracket_stages.bracket_stage,
        -- Four teams' first three matches could as well open a league.
        coalesce(brackets.is_bracket and (brackets.teams > 4 or named.has_cup_name), false)
            as is_in_bracket,
        coalesce(named.is_league, not (
            is_in_bracket
            or coalesce(named.has_cup_name, false)
            or bool_and(named.has_cup_stage) over season
        )) as is_league_match,
        case
            when named.has_knockout_stage then true
            when named.has_table_stage or is_league_match then false
            else named.stage is not null or coalesce(named.is_knockout, false) or is_in_bracket
        end as is_knockout_tie

    from named
    left join brackets
        on named.competition_id = brackets.competition_id and named.season_id = brackets.season_id
    left join bracket_stages
        on named.competition_id = bracket_stages.competition_id
            and named.season_id = bracket_stages.season_id
            and named.first_team_id = bracket_stages.first_team_id
            and named.second_team_id = bracket_stages.second_team_id
    window season as (partition by named.competition_id, named.season_id)

)

select
    match_id,
    file,
    competition_id,
    season_id,
    season_name,
    if(is_knockout_tie, null, round) as round,
    case
        when stage is not null then stage
        when is_knockout_tie then coalesce(bracket_stage, 'Knockout')
        when is_league_match then 'Regular Season'
    end as stage,
    status,
    kickoff_at,
    home_team_id,
    away_team_id,
    official_home_goals,
    official_away_goals,
    home_shootout_goals,
    away_shootout_goals,
    is_league_match as is_league,
    is_neutral,
    is_knockout_tie as is_knockout
from judged
