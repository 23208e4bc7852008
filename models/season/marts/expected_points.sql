with

fixtures as (

    select * from {{ ref('fixtures') }}
    where is_primary and home_goals is not null

),

odds as (

    select * from {{ ref('int_season__result_odds') }}

),

sides as (

    select
        fixtures.competition_id,
        fixtures.season_id,
        fixtures.competition_name,
        fixtures.season_name,
        unnest([fixtures.home_team_id, fixtures.away_team_id]) as team_id,
        unnest([fixtures.home_team_name, fixtures.away_team_name]) as team_name,
        unnest([1, -1]) * (fixtures.home_goals - fixtures.away_goals) as margin,
        case sign(margin) when 1 then 3 when 0 then 1 else 0 end as points,
        3 * unnest([forecast.p_home_win, forecast.p_away_win]) + forecast.p_draw as forecast_points,
        3 * unnest([xg.p_home_win, xg.p_away_win]) + xg.p_draw as xg_points

    from fixtures
    left join odds as forecast on fixtures.match_id = forecast.match_id and forecast.source = 'own'
    left join odds as xg on fixtures.match_id = xg.match_id and xg.source = 'xg'

),

-- A match that one measure cannot judge counts at its real points, so it adds no gap.
totals as (

    select
        competition_id,
        season_id,
        competition_name,
        season_name,
        team_id,
        team_name,
        count(*)::integer as matches,
        count(xg_points)::integer as matches_with_xg,
        sum(points)::integer as points,
        {{ exact_sum('coalesce(xg_points, points)') }} as xg_points,
        {{ exact_sum('coalesce(forecast_points, points)') }} as forecast_points

    from sides
    group by all

)

select
    *,
    points - xg_points as points_above_xg,
    points - forecast_points as points_above_forecast
from totals
