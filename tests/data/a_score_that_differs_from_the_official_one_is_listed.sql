-- A match whose goals do not add up may be published, but never in silence.
with

counted as (

    select
        matches.match_id,
        count(*) filter (where goals.team_id = matches.home_team_id) as home_goals,
        count(*) filter (where goals.team_id = matches.away_team_id) as away_goals

    from {{ ref('matches') }} as matches
    left join {{ ref('goals') }} as goals on matches.match_id = goals.match_id
    group by all

)

select matches.match_id
from {{ ref('matches') }} as matches
inner join counted on matches.match_id = counted.match_id
left join {{ ref('data_issues') }} as issues
    on matches.match_id = issues.match_id and issues.kind = 'score_mismatch'
where
    (matches.home_goals, matches.away_goals) != (counted.home_goals, counted.away_goals)
    or (
        issues.match_id is null
        and (
            counted.home_goals != matches.official_home_goals
            or counted.away_goals != matches.official_away_goals
        )
    )
